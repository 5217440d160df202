import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Thumbnail } from '../board/thumbnail';
import { DRILL_NAMES, type OtherDrill } from './drill-names';

const QUARTER = [...'efgh'].flatMap((file) => [...'5678'].map((rank) => file + rank));

const TILES: Record<OtherDrill, { path: string; task: string; fen: string; marked: string[] }> = {
  board: {
    path: '/drill/board',
    task: 'Count every square, and see where you are blind.',
    fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1',
    marked: QUARTER,
  },
  hanging: {
    path: '/drill/hanging',
    task: 'Tick every piece that can be won.',
    fen: '3r2k1/pp3ppp/8/1b2n3/3N4/8/PP3PPP/4R1K1 w - - 0 1',
    marked: ['b5', 'd4', 'e5'],
  },
  result: {
    path: '/drill/result',
    task: 'A master game is nearly over. Who wins?',
    fen: '8/5pk1/6p1/P6p/7P/r5P1/5PK1/1R6 w - - 0 1',
    marked: [],
  },
  opening: {
    path: '/openings',
    task: 'Learn a named line or your own repertoire.',
    fen: 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 1',
    marked: ['f1', 'b5'],
  },
};

@Component({
  selector: 'app-drill-tile',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, Thumbnail],
  template: `
    <a class="card tile" [routerLink]="link() ?? tile().path" [queryParams]="link() ? { next: tile().path } : null">
      <app-thumbnail aria-hidden="true" [fen]="tile().fen" [marked]="tile().marked" />
      <div>
        <h3>{{ names[drill()] }}</h3>
        <p class="small soft">{{ tile().task }}</p>
        <ng-content />
      </div>
    </a>
  `,
  styles: `
    :host {
      display: grid;
    }
  `,
})
export class DrillTile {
  readonly drill = input.required<OtherDrill>();
  /** A page to pass through on the way to the drill, such as sign-up. */
  readonly link = input<string>();

  protected readonly names = DRILL_NAMES;
  protected readonly tile = computed(() => TILES[this.drill()]);
}
