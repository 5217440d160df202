import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { toast } from './toast.reducer';
import { Icon } from '../icon/icon';

@Component({
  selector: 'app-confirmation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-live': 'polite' },
  template: `
    @if (text(); as text) {
      <p><app-icon name="tick" /> {{ text }}</p>
    } @else if (warning(); as text) {
      <p><app-icon name="alert" /> {{ text }}</p>
    }
  `,
  styles: `
    :host {
      position: fixed;
      inset: auto 1rem 1.25rem;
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
  protected readonly text = inject(Store).selectSignal(toast.selectConfirmation);
  protected readonly warning = inject(Store).selectSignal(toast.selectWarning);
}
