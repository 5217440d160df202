import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { OwnGame } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';
import { request } from '../../../api/request';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { GameExit } from '../../../repertoire-exits/game-exit';
import { WhenPipe } from '../../../time/when';
import { followReport, liveReport } from '../../../reviews/live-report';
import { ReviewWait } from '../../../reviews/review-wait';
import { outcomeOf } from '../words';
import { GameView } from './game-view';

const CARDS_POLL_MILLIS = 2_000;

/** "180+2" is "3+2", as players say it. Any other form is left out. */
function speedOf({ timeControl }: OwnGame): string {
  const [, seconds, increment = '0'] = /^(\d+)(?:\+(\d+))?$/.exec(timeControl) ?? [];
  return seconds ? `${Number((Number(seconds) / 60).toFixed(2))}+${increment}` : '';
}

@Component({
  selector: 'app-own-game-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [GameExit, GameView, QueryStatus, ReviewWait, RouterLink],
  host: { class: 'page' },
  template: `
    @let it = game.value();
    <div class="head">
      <h1>
        @if (it) {
          <bdi>{{ player(it, 'white') }}</bdi> – <bdi>{{ player(it, 'black') }}</bdi>
        } @else {
          Game review
        }
      </h1>
      <p class="small soft">
        <a routerLink="/games">Back to my games</a>
        @for (fact of facts(); track $index) {
          · <bdi>{{ fact }}</bdi>
        }
      </p>
    </div>
    <app-query-status [of]="game" />
    @if (it) {
      <app-game-view [game]="it" (doubted)="game.reload()">
        <div class="stack tight">
          @if (it.state === 'failed') {
            <h2>The review failed</h2>
            <p class="soft">The engine could not review this game, so the report leaves it out.</p>
          } @else {
            <h2>Waiting for its review</h2>
            <p class="soft">The newest games come first. The review appears here when it is done.</p>
            @if (report.value(); as report) {
              <app-review-wait [report]="report" />
            }
          }
        </div>
      </app-game-view>
      <section class="card stack tight" aria-labelledby="game-opening">
        <h2 id="game-opening">The opening</h2>
        <app-game-exit [gameId]="it.id" />
      </section>
    }
  `,
  styles: `
    :host {
      gap: 0.75rem;
      padding-top: 0.25rem;
    }
    h1 {
      font-size: clamp(1.2rem, 3vw, 1.65rem);
      line-height: 1.3;
    }
    h2 {
      font-size: 1.2rem;
    }
  `,
})
export class GamePage {
  readonly id = input.required<string>();

  protected readonly game = query(() => request('GET /games/reviews/:id', { params: { id: this.id() } }), {
    pollMillis: ({ state }) => state === 'makingCards' && CARDS_POLL_MILLIS,
  });
  protected readonly report = liveReport(() => this.game.value()?.state === 'waiting');
  protected readonly facts = computed(() => {
    const game = this.game.value();
    if (!game) return [];
    const day = game.playedAt ? new WhenPipe().transform(game.playedAt, 'day') : '';
    return [`${outcomeOf(game)} as ${SIDES[game.side]}`, day, speedOf(game), game.opening].filter(Boolean);
  });

  constructor() {
    followReport(this.report.value, this.game);
  }

  protected player(game: OwnGame, side: Color): string {
    const [name, rating] = [game[side] || SIDES[side], game[`${side}Elo`]];
    return rating ? `${name} (${rating})` : name;
  }
}
