import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GamesReport } from '@chessdrills/contracts/http';
import { FILE_NAMES, makeSquare, RANK_NAMES } from 'chessops';
import { counted } from '../../../numbers/quantities';

const HEATS = ['mild', 'warm', 'hot'];
/** The hottest square has at least this many, so that a lone mistake does not glow. */
const HOT = 3;

/** The board from White's side. A square on which pieces were lost has their number, and leads to those mistakes. */
@Component({
  selector: 'app-square-map',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    <div class="ranks" aria-hidden="true">
      @for (rank of ranks; track rank) {
        <span>{{ rank }}</span>
      }
    </div>
    <div class="squares" role="group" aria-label="Mistakes by square">
      @for (cell of cells(); track cell.square) {
        @if (cell.mistakes) {
          <a
            routerLink="/games/mistakes"
            [queryParams]="{ square: cell.square }"
            [class]="cell.heat"
            [title]="cell.text"
            [attr.aria-label]="cell.text"
            >{{ cell.mistakes }}</a
          >
        } @else {
          <span></span>
        }
      }
    </div>
    <div class="files" aria-hidden="true">
      @for (file of files; track file) {
        <span>{{ file }}</span>
      }
    </div>
  `,
  styleUrl: './square-map.css',
})
export class SquareMap {
  readonly tallies = input.required<GamesReport['bySquare']>();

  protected readonly files = FILE_NAMES;
  protected readonly ranks = [...RANK_NAMES].reverse();
  protected readonly cells = computed(() => {
    const counts = new Map(this.tallies().map(({ name, mistakes }) => [name, mistakes]));
    const most = Math.max(HOT, ...counts.values());
    return Array.from({ length: 64 }, (_, place) => {
      // The top left is a8.
      const square = makeSquare(place ^ 56);
      const mistakes = counts.get(square) ?? 0;
      const heat = HEATS[Math.ceil((HEATS.length * mistakes) / most) - 1] ?? '';
      return { square, mistakes, heat, text: `${square}: ${counted(mistakes, 'mistake')}` };
    });
  });
}
