import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Color } from 'chessops';

/** Both sides' counts, joined. It is sized by its font, and whoever shows it also says the counts in words. */
@Component({
  selector: 'app-pill',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  template: `
    <span class="white" [class.blank]="white() === null" [class.cursor]="cursor() === 'white'">{{ white() }}</span>
    <span class="black" [class.blank]="black() === null" [class.cursor]="cursor() === 'black'">{{ black() }}</span>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      overflow: hidden;
      border: max(1px, 0.07em) solid var(--black-side);
      border-radius: 99px;
      box-shadow: 0 0 0 1px #fff9;
      font-family: var(--sans);
      font-weight: 750;
      font-variant-numeric: tabular-nums;
      vertical-align: middle;
      forced-color-adjust: none;
    }
    span {
      position: relative;
      width: 1.45em;
      height: 1.3em;
      line-height: 1.3;
      text-align: center;
    }
    .white {
      padding-left: 0.14em;
      background: var(--white-side);
      color: var(--black-side);
    }
    .black {
      padding-right: 0.14em;
      background: var(--black-side);
      color: var(--white-side);
    }
    .blank::before {
      content: var(--blank-count, '?');
      font-weight: 500;
      opacity: 0.55;
    }
    .cursor::after {
      content: '';
      position: absolute;
      inset: auto 0 0;
      height: 0.2em;
      background: var(--mark);
    }
    .white.cursor::after {
      background: #e08a00;
    }
  `,
})
export class Pill {
  readonly white = input.required<number | null>();
  readonly black = input.required<number | null>();
  readonly cursor = input<Color | null>();
}
