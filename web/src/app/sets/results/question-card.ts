import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { SetResults } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { Icon } from '@chessdrills/ui/icon/icon';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { turnText } from '@chessdrills/ui/pages/drill/result/result-words';
import { AnswerBoard, WRONG_LETTERS, type SheetQuestion } from '../answer-board';

/** A question on its board, with its key and how it was answered. */
@Component({
  selector: 'app-question-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoard, CountPipe, Icon],
  host: { class: 'stack' },
  template: `
    @let it = question();
    <div class="row apart">
      <h3>{{ number() }}. {{ titles[it.drill] }}</h3>
      @if (tally()?.answered; as answered) {
        <span class="tag">{{ tally()?.right }} of {{ answered }} right</span>
      }
      <ng-content />
    </div>
    <p class="eyebrow">{{ turn() }}</p>
    <app-answer-board [question]="it" [showsKey]="showsKey()" [wrong]="wrong()" />
    <p>{{ it.task.text }}</p>
    @if (showsKey()) {
      <ul class="points">
        <li>
          <span class="badge key"><app-icon name="tick" /><span class="visually-hidden">Key:</span></span>
          <div>
            <strong>{{ it.key.text }}</strong>
            @if (it.key.reason) {
              <details class="small soft">
                <summary>Why</summary>
                {{ it.key.reason }}
              </details>
            }
          </div>
        </li>
        @for (answer of wrong(); track $index) {
          <li>
            <span class="badge"><span class="visually-hidden">Wrong answer </span>{{ letters[$index] }}</span>
            <p>
              {{ answer.text }}
              <span class="small soft">Wrong, from {{ answer.count | count: 'player' }}</span>
            </p>
          </li>
        }
      </ul>
    }
  `,
  styles: `
    :host {
      --gap: 0.75rem;
    }
    .row {
      gap: 0.4rem;
    }
    .eyebrow {
      margin-block: -0.5rem;
    }
    summary {
      padding-block: 0.15rem;
      cursor: pointer;
    }
    li .small {
      display: block;
    }
    .badge {
      position: relative;
      display: grid;
      flex: none;
      place-items: center;
      width: 1.5rem;
      height: 1.5rem;
      border-radius: 50%;
      background: var(--miss);
      color: var(--paper);
      font-size: 0.8125rem;
      font-weight: 700;
    }
    .key {
      --icon-stroke: 3;
      background: var(--brand);
    }
  `,
})
export class QuestionCard {
  readonly number = input.required<number>();
  readonly question = input.required<SheetQuestion>();
  readonly tally = input<SetResults['questions'][number]>();
  readonly showsKey = input.required<boolean>();

  protected readonly titles = DRILL_TITLES;
  protected readonly letters = WRONG_LETTERS;
  protected readonly turn = computed(() => turnText(this.question().fen));
  protected readonly wrong = computed(() => (this.showsKey() ? (this.tally()?.wrong ?? []) : []));
}
