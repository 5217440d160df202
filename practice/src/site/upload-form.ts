import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { PasswordField } from '@chessdrills/ui/session/password-field';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Task } from '../tasks/task';
import { Registration } from './registration';
import { Uploader } from './uploader';

/** Asks for the password, and shows the upload that it lets begin. */
@Component({
  selector: 'app-upload-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, PasswordField],
  template: `
    <form class="stack" (submit)="submit($event)">
      <input hidden name="username" autocomplete="username" [value]="summary()?.username" />
      <app-password-field label="Password" name="password" [invalid]="task.failure()?.reason === 'WRONG_PASSWORD'" />
      <p class="small soft">It is not stored. Three wrong ones in a row turn this copy’s registration off.</p>
      <app-notice [failure]="task.failure()" />
      @if (task.busy() && progress() !== null) {
        <progress aria-label="Uploading" [value]="progress()"></progress>
      }
      <button class="button primary" [attr.aria-disabled]="task.busy()">
        {{ task.busy() ? (progress() === 1 ? 'Waiting for the site…' : 'Uploading…') : action() }}
      </button>
    </form>
  `,
})
export class UploadForm {
  readonly action = input.required<string>();
  /** Resolves to a confirmation. */
  readonly upload = input.required<(password: string) => Promise<string>>();

  protected readonly task = new Task();
  protected readonly summary = inject(Registration).summary;
  protected readonly progress = inject(Uploader).progress;

  protected async submit(event: Event): Promise<void> {
    const form = event.target as HTMLFormElement;
    const { password = '' } = submittedFields(event);
    const isDone = await this.task.run(() => this.upload()(password));
    // Otherwise a second press would spend a second of the three tries.
    if (isDone || this.task.failure()?.reason === 'WRONG_PASSWORD') form.reset();
  }
}
