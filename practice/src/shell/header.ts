import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import logo from '../../../packages/ui/public/favicon.svg';
import { AccountMenu, type MenuPage } from '@chessdrills/ui/shell/account-menu';
import { BOARD_PAGE, NavBar, TRAINING_PAGES } from '@chessdrills/ui/shell/nav-bar';
import { Registration } from '../site/registration';

@Component({
  selector: 'app-header',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AccountMenu, NavBar, RouterLink, RouterLinkActive],
  template: `
    <header>
      <a class="name" routerLink="/home" aria-label="Chess Drills">
        <img [src]="logo" alt="" width="32" height="32" />
        <span>Chess Drills</span>
      </a>
      <nav aria-label="Main">
        <app-nav-bar [pages]="bar" />
        <a class="wide" routerLink="/lessons" routerLinkActive ariaCurrentWhenActive="page">Lessons</a>
        @if (!summary()) {
          <a class="join wide" routerLink="/account" routerLinkActive ariaCurrentWhenActive="page">Join</a>
        }
        <app-account-menu class="last" [name]="summary()?.username ?? 'Guest'" [pages]="menu()" [signedIn]="false" />
      </nav>
    </header>
  `,
  styleUrl: '../../../packages/ui/src/shell/header.css',
})
export class Header {
  protected readonly logo = logo;
  protected readonly bar = [...TRAINING_PAGES, BOARD_PAGE];
  protected readonly summary = inject(Registration).summary;
  protected readonly menu = computed((): MenuPage[] => [
    { path: '/lessons', label: 'Lessons', narrow: true },
    this.summary() ? { path: '/account', label: 'Account' } : { path: '/account', label: 'Join', narrow: true },
    { path: '/preferences', label: 'Preferences' },
    { path: '/libraries', label: 'Games and positions' },
    { path: '/backup', label: 'Export and import' },
  ]);
}
