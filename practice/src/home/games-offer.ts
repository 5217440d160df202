import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';

/** Offers My games to a player who has added none. */
@Component({
  selector: 'app-games-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (added.value()?.sources?.length === 0) {
      <section class="card row apart">
        <div class="stack tight">
          <h2>What do you keep overlooking?</h2>
          <p>Find it in a file of your own games, and train it away. They stay on this device.</p>
        </div>
        <a class="button primary" routerLink="/games">Review my games</a>
      </section>
    }
  `,
  styles: `
    .card {
      border-color: transparent;
      background: var(--brand-wash);
    }
  `,
})
export class GamesOffer {
  protected readonly added = query(() => request('GET /games/sources'));
}
