import { ChangeDetectionStrategy, Component } from '@angular/core';
import { installOffer } from './install-offer';

/** It shows only where the browser has offered to install the app. */
@Component({
  selector: 'app-install-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    @if (offer()) {
      <button type="button" class="button compact" (click)="install()">Install</button>
    }
  `,
})
export class InstallButton {
  protected readonly offer = installOffer;

  protected install(): void {
    void installOffer()?.prompt();
    installOffer.set(null);
  }
}
