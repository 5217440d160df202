import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Toast } from './toast';
import { Icon } from '../icon/icon';

@Component({
  selector: 'app-confirmation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-live': 'polite' },
  template: `
    @if (message().confirmation; as text) {
      <p><app-icon name="tick" /> {{ text }}</p>
    } @else if (message().warning; as text) {
      <p><app-icon name="alert" /> {{ text }}</p>
    }
  `,
  styles: `
    :host {
      position: fixed;
      inset: auto 1rem calc(var(--foot) + 1.25rem);
      z-index: 20;
      display: flex;
      justify-content: center;
      pointer-events: none;
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      padding: 0.7rem 1.1rem;
      border-radius: 12px;
      background: var(--ink);
      box-shadow: var(--shadow);
      color: var(--paper);
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  `,
})
export class Confirmation {
  protected readonly message = inject(Toast).message;
}
