import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Rate } from '@chessdrills/contracts/http';
import type { MistakeFilter } from '@chessdrills/drills/review/schemas';
import { counted } from '../../../numbers/quantities';

export interface BarRow {
  label: string;
  filter: MistakeFilter;
  mistakes: number;
  /** With it the bar is of mistakes per 100 moves, and without it of their number. */
  rate?: Rate;
}

/** A bar for each row, with its figures. Its label leads to its mistakes. */
@Component({
  selector: 'app-mistake-bars',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    <ul [attr.aria-label]="label()">
      <!-- By place, as a row that moved would lose the focus. -->
      @for (row of bars(); track $index) {
        <li>
          @if (row.mistakes) {
            <a routerLink="/games/mistakes" [queryParams]="row.filter">{{ row.label }}</a>
          } @else {
            <span class="soft">{{ row.label }}</span>
          }
          <span class="track" [class.rest]="row.filter.motif === 'none'"
            ><span [style.width.%]="row.percent"></span
          ></span>
          <strong
            >{{ row.figure }}<span class="visually-hidden">&ngsp;{{ row.unit }}</span></strong
          >
          @if (row.rate; as rate) {
            <span class="detail soft">{{ counted(rate.mistakes) }} in {{ counted(rate.moves, 'move') }}</span>
          }
        </li>
      }
    </ul>
  `,
  styles: `
    li {
      position: relative;
      display: grid;
      grid-template-columns: 9rem 1fr 2.4rem;
      align-items: center;
      column-gap: 0.5rem;
      padding: 0.3rem 0;
      font-size: 0.9375rem;
      font-variant-numeric: tabular-nums;
    }
    a {
      color: inherit;
      font-weight: 600;
    }
    a::after {
      content: '';
      position: absolute;
      inset: 0;
    }
    .track {
      overflow: hidden;
      border-radius: 5px;
      background: var(--well);
    }
    .track span {
      display: block;
      height: 12px;
      background: var(--miss);
      forced-color-adjust: none;
    }
    .rest span {
      background: var(--line-strong);
    }
    strong {
      text-align: end;
    }
    .detail {
      grid-column: 1 / -1;
      font-size: 0.8125rem;
      line-height: 1.2;
    }
  `,
})
export class MistakeBars {
  readonly label = input.required<string>();
  readonly rows = input.required<BarRow[]>();
  /** The figure that fills a bar, where several lists share a scale. */
  readonly scale = input<number>();

  protected readonly counted = counted;
  protected readonly bars = computed(() => {
    const sizeOf = ({ rate, mistakes }: BarRow) => rate?.per100 ?? mistakes;
    const most = this.scale() ?? Math.max(...this.rows().map(sizeOf));
    return this.rows().map((row) => ({
      ...row,
      percent: (100 * sizeOf(row)) / (most || 1),
      figure: row.rate ? (row.rate.moves ? row.rate.per100.toFixed(1) : '–') : counted(row.mistakes),
      unit: row.rate ? 'per 100 moves' : row.mistakes === 1 ? 'mistake' : 'mistakes',
    }));
  });
}
