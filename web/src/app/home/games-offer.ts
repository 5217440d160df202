import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { NameOffer } from '@chessdrills/ui/pages/games/add/name-offer';
import { query } from '@chessdrills/ui/remote/query';

/** Offers My games to a player who has added none. */
@Component({
  selector: 'app-games-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NameOffer, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (added.value()?.sources?.length === 0) {
      <app-name-offer>
        <h2>What do you keep overlooking?</h2>
        <p>
          Find it in your own games, and train it away. Give your lichess or chess.com name, or
          <a routerLink="/games">add a file</a>.
        </p>
      </app-name-offer>
    }
  `,
})
export class GamesOffer {
  protected readonly added = query(() => request('GET /games/sources'));
}
