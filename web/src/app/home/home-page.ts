import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { InstallButton } from '@chessdrills/ui/install/install-button';
import { Home } from '@chessdrills/ui/pages/home/home';
import { query } from '@chessdrills/ui/remote/query';
import { session } from '@chessdrills/ui/session/session.reducer';
import { rankedPage } from '@chessdrills/ui/sitting/ranked-pages';
import { Store } from '@ngrx/store';
import { MembershipNotice } from '../membership/membership-notice';
import { DailyCard } from './daily-card';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DailyCard, Home, InstallButton, MembershipNotice, RouterLink],
  host: { class: 'page' },
  template: `
    <app-home gamesOffer="What do you keep overlooking? Give your lichess or chess.com name.">
      <h1>
        <bdi>{{ account()?.username }}</bdi>
      </h1>
      @if (account()?.simulated) {
        <span class="tag">simulated</span>
      }
      <div homeAction class="ranked row">
        @if (membership.value()?.active) {
          <a class="button compact" routerLink="/drill/ranked">Play ranked</a>
        } @else if (membership.value()) {
          <a routerLink="/membership">Become a member</a>
        }
      </div>
      <app-membership-notice />
      @if (openRanked(); as page) {
        <p class="open card row apart" role="status">
          A ranked question is open, and its clock is running.
          <a class="button compact primary" [routerLink]="page.path" [queryParams]="page.queryParams">Answer it</a>
        </p>
      }
      <app-daily-card homeCard />
    </app-home>
    <div class="more row">
      <a routerLink="/record">Ranked record</a>
      <a routerLink="/sets">Sets</a>
      <a routerLink="/apps">Practice app</a>
      <app-install-button />
    </div>
  `,
  styles: `
    :host {
      gap: 0.75rem;
      padding-block: clamp(0rem, 3vw - 1rem, 1.5rem) 1rem;
    }
    h1 {
      font-size: clamp(1.35rem, 4vw, 2rem);
    }
    .ranked,
    .more {
      min-height: 40px;
    }
    .more {
      column-gap: 1.25rem;
    }
    .open {
      padding-block: 0.75rem;
      border-color: var(--mark-line);
      background: var(--mark-wash);
    }
  `,
})
export default class HomePage {
  protected readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly membership = query(() => request('GET /membership'));
  private readonly record = query(() => request('GET /record'));

  protected readonly openRanked = computed(() => {
    const open = this.record.value()?.openRanked;
    return open && rankedPage(open.series);
  });
}
