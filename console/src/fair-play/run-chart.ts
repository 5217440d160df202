import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Flag } from '@chessdrills/contracts/http';
import { Fact } from '@chessdrills/ui/fact/fact';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';

/** The scale holds the time that a person takes, so that a script's bars look as short as they are. */
const LEAST_SCALE_MILLIS = 5_000;

/** A run of answers in figures, and as a bar for each one's time. */
@Component({
  selector: 'app-run-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Fact, SecondsPipe],
  host: { class: 'stack' },
  template: `
    @let times = figures();
    <dl class="facts">
      <div appFact="Without error">{{ times.right }} of {{ run().length }}</div>
      <div appFact="Median time">{{ times.median / 1000 | seconds: 2 }}</div>
      <div appFact="Fastest">{{ times.fastest / 1000 | seconds: 2 }}</div>
      <div appFact="Slowest">{{ times.slowest / 1000 | seconds: 2 }}</div>
    </dl>
    <div class="stack tight" aria-hidden="true">
      <div class="bars">
        <span class="scale small soft">{{ times.scale / 1000 | seconds: 0 }}</span>
        @for (answer of run(); track $index) {
          <i [class.missed]="answer.error" [style.height.%]="(100 * answer.millis) / times.scale"></i>
        }
      </div>
      <p class="small soft">The time of each answer, oldest first. A hollow bar had an error.</p>
    </div>
  `,
  styles: `
    .facts {
      grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    }
    .bars {
      position: relative;
      display: flex;
      align-items: end;
      gap: 3px;
      height: 4.5rem;
      padding-left: 2.25rem;
      border-top: 1px dashed var(--line);
      border-bottom: 1px solid var(--line-strong);
    }
    .scale {
      position: absolute;
      inset: 0 auto auto 0;
    }
    i {
      flex: 1;
      min-height: 3px;
      max-height: 100%;
      border-radius: 3px 3px 0 0;
      background: var(--brand);
    }
    .missed {
      border: 2px solid var(--miss);
      background: none;
    }
  `,
})
export class RunChart {
  readonly run = input.required<Flag['run']>();

  protected readonly figures = computed(() => {
    const run = this.run();
    const times = run.map(({ millis }) => millis).sort((a, b) => a - b);
    const median = times[times.length >> 1] ?? 0;
    return {
      right: run.filter(({ error }) => error === 0).length,
      median,
      fastest: Math.min(...times),
      slowest: Math.max(...times),
      scale: Math.max(LEAST_SCALE_MILLIS, Math.ceil((1.5 * median) / 1000) * 1000),
    };
  });
}
