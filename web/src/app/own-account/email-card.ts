import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { Account } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { Change } from '@chessdrills/ui/remote/change';
import { submittedFields, type Fields } from '@chessdrills/ui/remote/fields';
import { PasswordField } from '@chessdrills/ui/session/password-field';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-email-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, Notice, PasswordField],
  host: { class: 'card stack' },
  templateUrl: './email-card.html',
})
export class EmailCard {
  readonly account = input.required<Account>();
  readonly changed = output();

  /** Another page can suggest an address, as the membership page does with the one given at payment. */
  protected readonly suggested = (inject(Location).getState() as { email?: string } | null)?.email ?? '';
  private readonly address = computed(() => this.account().email?.address);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly editing = linkedSignal<string | undefined, boolean>({
    source: this.address,
    computation: (address, previous) => !address || (!previous && ![address, ''].includes(this.suggested)),
  });
  protected readonly change = new Change();

  protected readonly remove = ({ password = '' }: Fields) =>
    request('PUT /account/email', { body: { email: null, password }, confirmation: 'The address is removed.' });

  /** Whichever button had the focus goes away. */
  protected edit(editing: boolean): void {
    this.change.failure.set(null);
    this.editing.set(editing);
    this.heading().nativeElement.focus({ preventScroll: true });
  }

  protected async save(event: Event): Promise<void> {
    const { email = '', password = '' } = submittedFields(event);
    const body = { email, password };
    if (!(await this.change.send(request('PUT /account/email', { body, confirmation: 'The address is saved.' }))))
      return;
    this.edit(false);
    this.changed.emit();
  }

  protected async resend(): Promise<void> {
    await this.change.send(request('POST /account/email/link', { confirmation: 'Another link is on its way.' }));
    this.changed.emit();
  }
}
