import { ChangeDetectionStrategy, Component } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Change } from '@chessdrills/ui/remote/change';

@Component({
  selector: 'app-test-mail-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  host: { class: 'stack' },
  template: `
    <form (submit)="send($event, address.value)">
      <label class="field">
        <span>To</span>
        <input #address required type="email" maxlength="254" autocomplete="email" />
      </label>
      <button class="button" [attr.aria-disabled]="change.busy()">{{ change.busy() ? 'Sending…' : 'Send' }}</button>
    </form>
    <app-notice [failure]="change.failure()" />
  `,
  styles: `
    form {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 0.75rem;
    }
    .field {
      flex: 0 1 22rem;
    }
  `,
})
export class TestMailForm {
  protected readonly change = new Change();

  protected send(event: Event, email: string): void {
    event.preventDefault();
    const confirmation = 'The mail server took the message. See whether it arrives.';
    void this.change.send(request('POST /admin/mail/test', { body: { email }, confirmation }));
  }
}
