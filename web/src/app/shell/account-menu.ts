import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Account } from '@chessdrills/contracts/http';
import { Icon } from '../shared/ui/icon';

export const usesConsole = ({ roles }: Account) => roles.includes('operator') || roles.includes('analyst');

@Component({
  selector: 'app-account-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  host: {
    '(document:pointerdown)': 'closeIfOutside($event)',
    '(document:focusin)': 'closeIfOutside($event)',
    '(keydown.escape)': 'dismiss($event)',
  },
  template: `
    <button #opener type="button" class="opener" [attr.aria-expanded]="open()" (click)="open.set(!open())">
      <span class="visually-hidden">Menu for </span><bdi>{{ account().username }}</bdi>
      <app-icon name="sliders" />
    </button>
    @if (open()) {
      <ul class="card">
        <li class="who small soft" aria-hidden="true">{{ account().username }}</li>
        <li class="narrow"><a routerLink="/lessons" (click)="close()">Lessons</a></li>
        <li class="narrow"><a routerLink="/board" (click)="close()">Board</a></li>
        @if (usesConsole(account())) {
          <li class="narrow"><a routerLink="/console" (click)="close()">Console</a></li>
        }
        @for (page of pages; track page.path) {
          <li>
            <a [routerLink]="page.path" (click)="close()">{{ page.label }}</a>
          </li>
        }
        <li class="leave"><button type="button" (click)="close(); signOut.emit()">Sign out</button></li>
      </ul>
    }
  `,
  styleUrl: './account-menu.css',
})
export class AccountMenu {
  readonly account = input.required<Account>();
  readonly signOut = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly opener = viewChild.required<ElementRef<HTMLElement>>('opener');
  protected readonly open = signal(false);
  protected readonly usesConsole = usesConsole;
  protected readonly pages = [
    { path: '/account', label: 'Account' },
    { path: '/preferences', label: 'Preferences' },
    { path: '/libraries', label: 'My libraries' },
    { path: '/membership', label: 'Membership' },
    { path: '/keys', label: 'API keys' },
  ];

  protected close(): void {
    this.open.set(false);
    this.opener().nativeElement.focus();
  }

  protected dismiss(event: Event): void {
    if (!this.open()) return;
    // The page underneath may have its own use for the key.
    event.stopPropagation();
    this.close();
  }

  protected closeIfOutside({ target }: Event): void {
    if (!this.host.contains(target as Node)) this.open.set(false);
  }
}
