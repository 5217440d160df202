import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProgressReport } from '@chessdrills/contracts/http';
import { Icon } from '../../icon/icon';

type Tally = ProgressReport['bySquare']['tallies'][number];

const FILES = [...'abcdefgh'];
const RANKS = [...'87654321'];
/** An occasional slip gets no colour, or a long history would tint the whole board. */
const HEATS = [
  { name: 'hot', above: 0.45 },
  { name: 'warm', above: 0.3 },
  { name: 'mild', above: 0.15 },
];

/** The rate is drawn towards zero, so that one miss in one try does not glow like five in five. */
function heatOf({ squares, missed }: Tally): string {
  const rate = missed / (squares + 3);
  return HEATS.find(({ above }) => rate > above)?.name ?? '';
}

/** The board from White's side, as a table, so that a screen reader can walk it. */
@Component({
  selector: 'app-heat-map',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { class: 'stack tight' },
  template: `
    <table aria-label="Misses by square">
      <tbody>
        @for (row of rows(); track row.rank) {
          <tr>
            <th scope="row">{{ row.rank }}</th>
            @for (cell of row.cells; track cell.name) {
              <td [class]="cell.heat" [title]="cell.text">
                @if (cell.tally; as tally) {
                  @if (tally.missed) {
                    <span aria-hidden="true">{{ tally.missed }}/{{ tally.squares }}</span>
                  } @else {
                    <app-icon name="tick" />
                  }
                }
                <span class="visually-hidden">{{ cell.text }}</span>
              </td>
            }
          </tr>
        }
      </tbody>
      <tfoot aria-hidden="true">
        <tr>
          <th></th>
          @for (file of files; track file) {
            <th>{{ file }}</th>
          }
        </tr>
      </tfoot>
    </table>
    <p class="legend small soft" aria-hidden="true">
      <span><app-icon name="tick" /> No misses</span>
      <span>Sometimes <i class="mild"></i><i class="warm"></i><i class="hot"></i> Often missed</span>
    </p>
  `,
  styleUrl: './heat-map.css',
})
export class HeatMap {
  readonly tallies = input.required<Tally[]>();

  protected readonly files = FILES;
  protected readonly rows = computed(() =>
    RANKS.map((rank) => ({
      rank,
      cells: FILES.map((file) => {
        const name = file + rank;
        const tally = this.tallies().find((some) => some.name === name);
        const text = `${name}: ${tally ? `missed ${tally.missed} of ${tally.squares}` : 'not asked'}`;
        return { name, tally, text, heat: tally ? heatOf(tally) : '' };
      }),
    })),
  );
}
