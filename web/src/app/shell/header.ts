import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import type { Account } from '@chessdrills/contracts/http';
import { AccountMenu, type MenuPage } from '@chessdrills/ui/shell/account-menu';

const usesConsole = ({ roles }: Account) => roles.includes('operator') || roles.includes('analyst');

const menuFor = (account: Account): MenuPage[] => [
  { path: '/lessons', label: 'Lessons', narrow: true },
  { path: '/board', label: 'Board', narrow: true },
  { path: '/rankings', label: 'Rankings', narrow: true },
  ...(usesConsole(account) ? [{ path: '/console', label: 'Console', narrow: true }] : []),
  { path: '/account', label: 'Account' },
  { path: '/preferences', label: 'Preferences' },
  { path: '/libraries', label: 'My libraries' },
  { path: '/membership', label: 'Membership' },
  { path: '/keys', label: 'API keys' },
];

@Component({
  selector: 'app-header',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive, AccountMenu],
  template: `
    <header>
      <a class="name" [routerLink]="account() ? '/home' : '/'" aria-label="Chess Drills">
        <img src="favicon.svg" alt="" width="32" height="32" />
        <span>Chess Drills</span>
      </a>
      @if (known() || unreachable()) {
        <nav aria-label="Main">
          @if (account()) {
            <a routerLink="/home" routerLinkActive ariaCurrentWhenActive="page">Home</a>
            <a routerLink="/games" routerLinkActive ariaCurrentWhenActive="page">My games</a>
            <a routerLink="/progress" routerLinkActive ariaCurrentWhenActive="page">Progress</a>
          }
          <a routerLink="/lessons" [class.wide]="account()" routerLinkActive ariaCurrentWhenActive="page">Lessons</a>
          <a routerLink="/board" [class.wide]="account()" routerLinkActive ariaCurrentWhenActive="page">Board</a>
          <a routerLink="/rankings" [class.wide]="account()" routerLinkActive ariaCurrentWhenActive="page">Rankings</a>
          @if (account(); as account) {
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
  protected readonly menu = computed(() => {
    const account = this.account();
    return account ? menuFor(account) : [];
  });
}
