import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import logo from '../../../packages/ui/public/favicon.svg';
import { AccountMenu, type MenuPage } from '@chessdrills/ui/shell/account-menu';
import { Registration } from '../site/registration';

@Component({
  selector: 'app-header',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AccountMenu, RouterLink, RouterLinkActive],
  template: `
    <header>
      <a class="name" routerLink="/home" aria-label="Chess Drills">
        <img [src]="logo" alt="" width="32" height="32" />
        <span>Chess Drills</span>
      </a>
      <nav aria-label="Main">
        <a routerLink="/home" routerLinkActive ariaCurrentWhenActive="page">Home</a>
        <a routerLink="/games" routerLinkActive ariaCurrentWhenActive="page">My games</a>
        <a routerLink="/progress" routerLinkActive ariaCurrentWhenActive="page">Progress</a>
        <a class="wide" routerLink="/lessons" routerLinkActive ariaCurrentWhenActive="page">Lessons</a>
        <a class="wide" routerLink="/board" routerLinkActive ariaCurrentWhenActive="page">Board</a>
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
  protected readonly summary = inject(Registration).summary;
  protected readonly menu = computed((): MenuPage[] => [
    { path: '/lessons', label: 'Lessons', narrow: true },
    { path: '/board', label: 'Board', narrow: true },
    this.summary() ? { path: '/account', label: 'Account' } : { path: '/account', label: 'Join', narrow: true },
    { path: '/preferences', label: 'Preferences' },
    { path: '/libraries', label: 'Games and positions' },
    { path: '/backup', label: 'Export and import' },
  ]);
}
