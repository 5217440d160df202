import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import type { Account } from '@chessdrills/contracts/http';
import { AccountMenu, type MenuPage } from '@chessdrills/ui/shell/account-menu';
import { BOARD_PAGE, NavBar, TRAINING_PAGES, type NavPage } from '@chessdrills/ui/shell/nav-bar';

const usesConsole = ({ roles }: Account) => roles.includes('operator') || roles.includes('analyst');

const RANKINGS: NavPage = { path: '/rankings', label: 'Rankings', icon: 'podium' };
const PLAYERS_BAR = [...TRAINING_PAGES, RANKINGS];
const VISITORS_BAR: NavPage[] = [
  { path: '/daily', label: 'Daily challenge', icon: 'calendar' },
  { path: '/lessons', label: 'Lessons', icon: 'book' },
  BOARD_PAGE,
  RANKINGS,
];

const menuFor = (account: Account): MenuPage[] => [
  { path: '/sets', label: 'Sets', narrow: true },
  { path: '/board', label: 'Board', narrow: true },
  ...(usesConsole(account) ? [{ path: '/console', label: 'Console', narrow: true }] : []),
  { path: '/lessons', label: 'Lessons' },
  { path: '/record', label: 'Ranked record' },
  { path: '/libraries', label: 'My libraries' },
  { path: '/account', label: 'Account' },
  { path: '/preferences', label: 'Preferences' },
  { path: '/membership', label: 'Membership' },
  { path: '/apps', label: 'Apps' },
  { path: '/keys', label: 'API keys' },
];

@Component({
  selector: 'app-header',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, AccountMenu, NavBar],
  template: `
    <header>
      <a class="name" [routerLink]="account() ? '/home' : '/'" aria-label="Chess Drills">
        <img src="favicon.svg" alt="" width="32" height="32" />
        <span>Chess Drills</span>
      </a>
      @if (known() || unreachable()) {
        <nav aria-label="Main">
          <app-nav-bar [pages]="bar()" />
          @if (account(); as account) {
            <a class="wide" routerLink="/sets" routerLinkActive ariaCurrentWhenActive="page">Sets</a>
            <a class="wide" routerLink="/board" routerLinkActive ariaCurrentWhenActive="page">Board</a>
            @if (usesConsole(account)) {
              <a class="wide" routerLink="/console" routerLinkActive ariaCurrentWhenActive="page">Console</a>
            }
            <app-account-menu class="last" [name]="account.username" [pages]="menu()" (signOut)="signOut.emit()" />
          } @else if (known()) {
            <a class="last" routerLink="/sign-in" routerLinkActive ariaCurrentWhenActive="page">Sign in</a>
          }
        </nav>
      }
    </header>
  `,
  styleUrl: '../../../../packages/ui/src/shell/header.css',
})
export class Header {
  readonly account = input.required<Account | null>();
  /** The links wait until it is known who is here, so that they do not jump. */
  readonly known = input.required<boolean>();
  readonly unreachable = input.required<boolean>();
  readonly signOut = output();

  protected readonly usesConsole = usesConsole;
  protected readonly bar = computed(() => (this.account() ? PLAYERS_BAR : VISITORS_BAR));
  protected readonly menu = computed(() => {
    const account = this.account();
    return account ? menuFor(account) : [];
  });
}
