import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ReplayPlace, ReplayRow, ReplayTable } from '@chessdrills/contracts/http';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { isList } from '../words';

const valueOf = ({ score, points }: ReplayPlace) => score?.efficiency ?? points?.meanPoints;

function placeOf(place: ReplayPlace, most: number) {
  const { rank, score, points } = place;
  const value = valueOf(place);
  return {
    rank,
    figure: value === undefined ? '' : value.toFixed(2) + (score ? '\u00a0s' : ''),
    count: score ? counted(score.answers, 'answer') : points && counted(points.guesses, 'guess', 'guesses'),
    width: (100 * (value ?? 0)) / most,
    timeShare: score ? (100 * score.meanSeconds) / score.efficiency : 100,
  };
}

function moveOf({ real, whatIf, movement = 0 }: ReplayRow): { words: string; tone: string } {
  if (!real.rank) return { words: 'Joins', tone: 'mark' };
  if (!whatIf.rank) return { words: 'Leaves', tone: 'warn' };
  if (movement === 0) return { words: 'Same', tone: '' };
  return movement > 0 ? { words: `Up ${movement}`, tone: 'brand' } : { words: `Down ${-movement}`, tone: 'warn' };
}

@Component({
  selector: 'app-replayed-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  templateUrl: './replayed-table.html',
  styleUrl: './replayed-table.css',
})
export class ReplayedTable {
  readonly rows = input.required<ReplayRow[]>();
  readonly table = input.required<ReplayTable>();
  /** Shows the real place beside the what-if's. */
  readonly compared = input.required<boolean>();
  /** The moment to open a member's history at. */
  readonly at = input.required<string | undefined>();

  protected readonly isList = computed(() => isList(this.table()));
  protected readonly lines = computed(() => {
    const most = Math.max(...this.rows().map(({ whatIf }) => valueOf(whatIf) ?? 0)) || 1;
    return this.rows().map((row) => ({
      ...row,
      real: placeOf(row.real, most),
      whatIf: placeOf(row.whatIf, most),
      move: moveOf(row),
    }));
  });
}
