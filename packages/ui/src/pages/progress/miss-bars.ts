import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { EVIDENCE } from '@chessdrills/drills';

export interface MissRow {
  label: string;
  squares: number;
  missed: number;
  link?: string;
  isWeakSpot?: boolean;
}

/** A bar for the share of squares missed, with its figures, so that it reads as a table too. */
@Component({
  selector: 'app-miss-bars',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'stack tight' },
  template: `
    <table [attr.aria-label]="label()">
      <tbody>
        @for (row of bars(); track row.label) {
          <tr>
            <th scope="row">
              @if (row.link) {
                <a [routerLink]="row.link">{{ row.label }}</a>
              } @else {
                {{ row.label }}
              }
              @if (row.isWeakSpot) {
                <span class="tag warn">Weak spot</span>
              }
            </th>
            <td>
              <div class="bar">
                <div class="track"><div [class.unsure]="row.unsure" [style.width.%]="row.percent"></div></div>
                <strong>{{ row.percent }}%</strong>
                <span class="small soft">{{ row.missed }} of {{ row.squares }}</span>
              </div>
            </td>
          </tr>
        }
      </tbody>
    </table>
    <p class="small soft">
      <ng-content />
      @if (anyUnsure()) {
        A faint bar has too few to judge by.
      }
    </p>
  `,
  styles: `
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.9375rem;
      font-variant-numeric: tabular-nums;
    }
    th {
      width: 36%;
      padding: 0.35rem 0.5rem 0.35rem 0;
      font-weight: 600;
      line-height: 1.3;
      text-align: start;
    }
    th::first-letter {
      text-transform: uppercase;
    }
    a {
      margin-right: 0.4rem;
      color: inherit;
    }
    .bar {
      display: grid;
      grid-template-columns: 1fr 2.6rem 4.6rem;
      align-items: center;
      gap: 0.25rem;
      text-align: end;
      white-space: nowrap;
    }
    .track {
      overflow: hidden;
      border-radius: 5px;
      background: var(--well);
    }
    .track div {
      height: 12px;
      background: var(--miss);
      forced-color-adjust: none;
    }
    .unsure {
      opacity: 0.35;
    }
  `,
})
export class MissBars {
  readonly label = input.required<string>();
  readonly rows = input.required<MissRow[]>();

  protected readonly bars = computed(() =>
    this.rows().map((row) => ({
      ...row,
      percent: Math.round((100 * row.missed) / row.squares),
      unsure: row.squares < EVIDENCE.squares,
    })),
  );
  protected readonly anyUnsure = computed(() => this.bars().some(({ unsure }) => unsure));
}
