import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { SquareSolution } from '@chessdrills/contracts/http';
import { Icon } from '../icon/icon';

/** One square's explanation in words. Each badge repeats the mark that its piece has on the board. */
@Component({
  selector: 'app-reasons',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-live': 'polite', 'aria-atomic': 'true' },
  template: `
    @for (shown of [solved()]; track shown.square) {
      <p class="counts">
        <strong>{{ shown.square }}: White {{ shown.white }}, Black {{ shown.black }}.</strong>
        @if (mistake(); as given) {
          <span class="miss"> You said {{ given.white }} and {{ given.black }}.</span>
        }
      </p>
      <ul>
        @for (piece of shown.pieces; track piece.from) {
          <li [class.exception]="!piece.counts">
            <span class="badge" [class]="piece.counts ? piece.color : 'barred'">
              <app-icon [name]="piece.counts ? 'arrow' : 'cross'" />
            </span>
            <span>
              <span class="visually-hidden">{{ piece.color }}, {{ piece.counts ? 'counts' : 'does not count' }}:</span>
              {{ piece.reason }}
            </span>
          </li>
        } @empty {
          <li class="soft">No piece reaches this square.</li>
        }
      </ul>
    }
    <ng-content />
  `,
  styles: `
    :host {
      display: block;
      padding: 0 4px;
    }
    .miss {
      color: var(--miss);
      font-weight: 600;
    }
    ul {
      display: grid;
    }

    li {
      position: relative;
      display: flex;
      gap: 0.6rem;
      margin-top: calc(var(--panel-gap, 1rem) * 0.6);
      font-size: clamp(0.9375rem, 1.3vw, 1rem);
      line-height: 22px;
    }
    .badge {
      --icon-stroke: 3;
      display: grid;
      flex: none;
      place-items: center;
      width: 22px;
      height: 22px;
      border: 1px solid var(--line-strong);
      border-radius: 50%;
      font-size: 11px;
    }
    .white {
      background: var(--white-side);
      color: var(--black-side);
    }
    .black {
      background: var(--black-side);
      color: var(--white-side);
    }
    .barred {
      border-color: transparent;
      background: #a83c0c;
      color: #fff;
    }
    /* With room for only a line or two, close up, and begin with what is easiest to get wrong. */
    @media (max-height: 639px), (max-width: 559px) and (max-height: 759px) {
      .counts,
      li {
        margin-top: 0;
        font-size: 0.875rem;
        line-height: 20px;
      }
      ul {
        gap: 1px;
      }
      .badge {
        width: 18px;
        height: 18px;
        margin-top: 1px;
        font-size: 9px;
      }
      .exception {
        order: -1;
      }
    }
  `,
})
export class Reasons {
  readonly solved = input.required<Pick<SquareSolution, 'square' | 'white' | 'black' | 'pieces'>>();
  readonly given = input<SquareSolution['given']>();

  protected readonly mistake = computed(() => {
    const [given, { white, black }] = [this.given(), this.solved()];
    return given && (given.white !== white || given.black !== black) ? given : null;
  });
}
