import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Notice } from '@chessdrills/ui/notice/notice';
import { openedLink } from './opened-link';

@Component({
  selector: 'app-confirm-email-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink],
  host: { class: 'page narrow' },
  template: `
    @if (link().failure; as failure) {
      <h1>That link did not work</h1>
      <app-notice [failure]="failure" />
      <p>Your account page shows whether the address is confirmed, and can send another link.</p>
    } @else if (link().accepted) {
      <h1>Address confirmed</h1>
      <p>If you forget your password, we can now mail you a link to reset it.</p>
    } @else {
      <h1>Confirming your address…</h1>
    }
    <p><a class="button primary" routerLink="/account">Go to your account</a></p>
  `,
})
export class ConfirmEmailPage {
  protected readonly link = openedLink((body) => request('POST /email-confirmation', { body }));
}
