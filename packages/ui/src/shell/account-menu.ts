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
import { Icon } from '../icon/icon';

export interface MenuPage {
  path: string;
  label: string;
  /** The header has it too, where there is room. */
  narrow?: boolean;
}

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
      <span class="visually-hidden">Menu for </span><bdi>{{ name() }}</bdi>
      <app-icon name="sliders" />
    </button>
    @if (open()) {
      <ul class="card">
        <li class="who small soft" aria-hidden="true">{{ name() }}</li>
        @for (page of pages(); track page.path) {
          <li [class.narrow]="page.narrow">
            <a [routerLink]="page.path" (click)="close()">{{ page.label }}</a>
          </li>
        }
        @if (signedIn()) {
          <li class="leave"><button type="button" (click)="close(); signOut.emit()">Sign out</button></li>
        }
      </ul>
    }
  `,
  styleUrl: './account-menu.css',
})
export class AccountMenu {
  readonly name = input.required<string>();
  readonly pages = input.required<MenuPage[]>();
  readonly signedIn = input(true);
  readonly signOut = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly opener = viewChild.required<ElementRef<HTMLElement>>('opener');
  protected readonly open = signal(false);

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
