import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ProgressReport } from '@chessdrills/contracts/http';
import { IDEA_NOUNS, WINDOWS } from '@chessdrills/drills';
import { HeatMap } from './heat-map';
import { MissBars } from './miss-bars';

@Component({
  selector: 'app-error-breakdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [HeatMap, MissBars],
  host: { class: 'stack' },
  template: `
    <h2>Where you miscount</h2>
    <div class="cards">
      @if (ideas().length) {
        <div class="bars">
          <div class="card stack tight">
            <h3>By idea</h3>
            <app-miss-bars label="Misses by idea" [rows]="ideas()">
              Misses in your last {{ windows.ideas }} squares of each kind. A square goes under its hardest idea.
            </app-miss-bars>
          </div>
          <div class="card stack tight">
            <h3>By piece</h3>
            <p>{{ report().byPiece.advice }}</p>
            <app-miss-bars label="Misses by piece" [rows]="pieces()"
              >Misses in the last {{ windows.pieces }} counts that involved each piece.</app-miss-bars
            >
          </div>
        </div>
      }
      <div class="card stack tight">
        <h3>By square</h3>
        <p>{{ report().bySquare.advice }}</p>
        <app-heat-map [tallies]="report().bySquare.tallies" />
        <p class="small soft">
          Misses in your last {{ windows.squares }} tries at each square, in count the square and whole board.
        </p>
      </div>
    </div>
  `,
  styles: `
    .cards,
    .bars {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    .cards {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    }
    app-heat-map {
      margin-block: 0.5rem;
    }
  `,
})
export class ErrorBreakdown {
  readonly report = input.required<ProgressReport>();

  protected readonly windows = WINDOWS;
  protected readonly ideas = computed(() =>
    this.report().byIdea.tallies.map((tally) => ({
      ...tally,
      label: IDEA_NOUNS[tally.name],
      link: `/lessons/${tally.name}`,
      isWeakSpot: tally.name === this.report().weakSpot,
    })),
  );
  protected readonly pieces = computed(() =>
    this.report().byPiece.tallies.map((tally) => ({ ...tally, label: `${tally.name}s` })),
  );
}
