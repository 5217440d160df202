import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { GamesReport, Rate } from '@chessdrills/contracts/http';
import type { MistakeFilter } from '@chessdrills/drills/review/schemas';
import { CountPipe } from '../../../numbers/quantities';
import { CLOCK_NAMES, COLOUR_NAMES, MAIN_MOTIF_NAMES, PHASE_NAMES, PIECE_NAMES } from '../words';
import { MistakeBars, type BarRow } from './mistake-bars';
import { SquareMap } from './square-map';
import { Trend } from './trend';

const tallyRow = (label: string, filter: MistakeFilter, mistakes: number): BarRow => ({ label, filter, mistakes });
const rateRow = (label: string, filter: MistakeFilter, rate: Rate) => ({
  label,
  filter,
  mistakes: rate.mistakes,
  rate,
});

/** The report's figures. Each leads to its mistakes. */
@Component({
  selector: 'app-breakdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, MistakeBars, SquareMap, Trend],
  host: { class: 'contents' },
  templateUrl: './breakdown.html',
  styles: `
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      gap: 1rem;
    }
  `,
})
export class Breakdown {
  readonly report = input.required<GamesReport>();

  protected readonly rows = computed(() => {
    const { byMotif, byPiece, byPhase, byColour, byClock } = this.report();
    // What has no motif is the rest, however many they are.
    const motifs = [...byMotif].sort((a, b) => Number(a.name === 'none') - Number(b.name === 'none'));
    const rates = {
      phases: byPhase.map((rate) => rateRow(PHASE_NAMES[rate.name], { phase: rate.name }, rate)),
      colours: byColour.map((rate) => rateRow(COLOUR_NAMES[rate.name], { colour: rate.name }, rate)),
      clock: byClock
        ? [
            rateRow(CLOCK_NAMES.true, { shortOfTime: true }, byClock.shortOfTime),
            rateRow(CLOCK_NAMES.false, { shortOfTime: false }, byClock.withTime),
          ]
        : [],
    };
    return {
      ...rates,
      highestRate: Math.max(...Object.values(rates).flatMap((rows) => rows.map(({ rate }) => rate.per100))),
      motifs: motifs.map(({ name, mistakes }) => tallyRow(MAIN_MOTIF_NAMES[name], { motif: name }, mistakes)),
      pieces: byPiece.map(({ name, mistakes }) => tallyRow(PIECE_NAMES[name], { piece: name }, mistakes)),
    };
  });
}
