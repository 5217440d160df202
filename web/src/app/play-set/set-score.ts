import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { NAMES_IN_A_SET } from '@chessdrills/content/set-words';
import type { SetDetails } from '@chessdrills/contracts/http';
import { Icon } from '@chessdrills/ui/icon/icon';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { scoreOf } from '@chessdrills/ui/sets/score';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { ENOUGH_OTHERS, timeOf } from './result-text';

/** A finished attempt, question by question. */
@Component({
  selector: 'app-set-score',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Icon, SecondsPipe],
  host: { class: 'card stack' },
  template: `
    <div class="row apart">
      <h2 tabindex="-1" appAutofocus>{{ score() }} of {{ rows().length }} right</h2>
      <p class="time soft"><app-icon name="clock" /><span class="visually-hidden">Time:</span> {{ time() }}</p>
    </div>
    <ol>
      @for (row of rows(); track $index) {
        <li>
          <span class="mark" [class.wrong]="!row.isRight">
            <app-icon [name]="row.isRight ? 'tick' : 'cross'" />
            <span class="visually-hidden">{{ row.isRight ? 'Right:' : 'Wrong:' }}</span>
          </span>
          <span class="drill">
            {{ row.name }}
            @if (row.percent !== undefined) {
              <span class="small soft">{{ row.percent }}% of players got it right</span>
            }
          </span>
          <span class="time small soft">{{ row.seconds | seconds }}</span>
        </li>
      }
    </ol>
    <ng-content />
  `,
  styles: `
    h2 {
      font-size: 2rem;
    }
    ol {
      display: grid;
      gap: 0.5rem;
    }
    li,
    .time {
      display: flex;
      align-items: center;
      gap: 0.65rem;
    }
    .time {
      gap: 0.3rem;
      font-variant-numeric: tabular-nums;
    }
    .drill {
      display: grid;
      flex: 1;
      line-height: 1.25;
    }
    .mark {
      position: relative;
      display: grid;
      padding: 5px;
      border-radius: 8px;
      background: var(--brand-wash);
      color: var(--brand);
      --icon-stroke: 2.5;
    }
    .wrong {
      background: var(--miss-wash);
      color: var(--miss);
    }
  `,
})
export class SetScore {
  readonly set = input.required<SetDetails>();

  protected readonly score = computed(() => scoreOf(this.set().marks));
  protected readonly time = computed(() => timeOf(this.set().marks));
  protected readonly rows = computed(() => {
    const { drills, marks, others: { finished = 0, right = [] } = {} } = this.set();
    return drills.map((drill, index) => ({
      name: NAMES_IN_A_SET[drill],
      isRight: marks[index]?.error === 0,
      seconds: (marks[index]?.millis ?? 0) / 1000,
      percent: finished > ENOUGH_OTHERS ? Math.round((100 * (right[index] ?? 0)) / finished) : undefined,
    }));
  });
}
