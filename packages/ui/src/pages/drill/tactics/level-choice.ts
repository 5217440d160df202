import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TacticDrill } from '@chessdrills/content/course/tactic-levels';
import { TACTIC_LEVELS } from '@chessdrills/drills';
import { request } from '../../../api/request';
import { TacticTile } from '../../../course/tactic-tile';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Notice } from '../../../notice/notice';
import { query } from '../../../remote/query';
import { SecondsPipe } from '../../../time/seconds';
import { cardsRequest } from '../cards/cards-request';

const INTRODUCTIONS = {
  safe: 'An arrow shows the move that you have in mind. Call it safe, or play the reply that punishes it.',
  threat: 'Your opponent has just moved. Play what they would do with a free move, or say that there is no threat.',
};

/** What stands before a sitting: its level, and the games to draw from. */
@Component({
  selector: 'app-level-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink, SecondsPipe, TacticTile],
  host: { class: 'page' },
  templateUrl: './level-choice.html',
  styles: `
    .levels {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr));
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    .tags {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.4rem;
    }
    .more {
      align-items: end;
    }
    .field {
      flex: 0 1 22rem;
      min-width: 0;
    }
  `,
})
export class LevelChoice {
  readonly drill = input.required<TacticDrill>();
  readonly library = input.required<string | undefined>();

  /** Not put in the address at once, as that would take the focus from the menu. */
  protected readonly chosen = linkedSignal(this.library);
  protected readonly record = query(() => request('GET /record'));
  private readonly progress = query(() => request('GET /progress')).value;
  protected readonly cards = query(() => (this.drill() === 'safe' ? cardsRequest() : null)).value;
  protected readonly libraries = query(() => request('GET /practice-libraries')).value;

  protected readonly entry = computed(() => ({ ...CATALOGUE[this.drill()], text: INTRODUCTIONS[this.drill()] }));
  protected readonly misses = computed(() => this.progress()?.misses[this.drill()]);
  protected readonly hasWeakSpot = computed(() =>
    this.progress()?.weakSpots.some(({ drill }) => drill === this.drill()),
  );
  protected readonly levels = computed(() =>
    [undefined, ...TACTIC_LEVELS].map((level) => {
      const series = level ? (`${this.drill()}${level}` as const) : this.drill();
      const { sitting, personalBests } = this.record.value() ?? {};
      const isUnfinished = sitting?.series === series && !sitting.focus && sitting.errors.length % sitting.length > 0;
      return {
        level,
        params: { level: level ?? 'all', library: this.chosen() || undefined },
        best: personalBests?.[series],
        unfinished: isUnfinished ? `${sitting.errors.length} of ${sitting.length} answered` : '',
      };
    }),
  );
}
