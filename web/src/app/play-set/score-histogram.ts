import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';

@Component({
  selector: 'app-score-histogram',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe],
  template: `
    <ol aria-label="Players with each score">
      @for (players of scores(); track $index) {
        <li [class.own]="$index === own()">
          <span class="visually-hidden">
            {{ $index }} right: {{ players | count: 'player' }}{{ $index === own() ? ', you among them' : '' }}
          </span>
          <span class="column" aria-hidden="true">
            @if ($index === own()) {
              <span class="tag brand">You</span>
            }
            {{ players | count }}
            <span class="bar" [style.height.px]="2 + (64 * players) / most()"></span>
            <strong>{{ $index }}</strong>
          </span>
        </li>
      }
    </ol>
    <p class="small soft" aria-hidden="true">Right answers</p>
  `,
  styles: `
    :host {
      text-align: center;
    }
    ol {
      display: flex;
      align-items: end;
      gap: 6px;
    }
    li {
      flex: 1;
    }
    .column {
      display: grid;
      justify-items: center;
      gap: 2px;
      color: var(--ink-soft);
      font-size: 0.75rem;
    }
    .bar {
      width: 100%;
      border-radius: 6px 6px 0 0;
      background: var(--line-strong);
      opacity: 0.55;
    }
    .own .bar {
      background: var(--brand);
      opacity: 1;
    }
    strong {
      color: var(--ink);
      font-size: 0.9375rem;
    }
  `,
})
export class ScoreHistogram {
  /** How many players had 0 right, 1 right, and so on. */
  readonly scores = input.required<number[]>();
  readonly own = input.required<number>();

  protected readonly most = computed(() => Math.max(1, ...this.scores()));
}
