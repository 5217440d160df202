import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { AboutPicture } from '@chessdrills/ui/about/about-picture';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { Change } from '@chessdrills/ui/remote/change';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-photograph-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AboutPicture, ActionDialog, Notice, QueryStatus, RouterLink],
  host: { class: 'stack' },
  template: `
    <h1>About page</h1>
    <p class="soft">A photograph can take the place of the drawing on <a routerLink="/about">the About page</a>.</p>
    <form class="card stack" (submit)="replace($event, picker)">
      <label class="field">
        <span>Photograph</span>
        <input #picker type="file" required accept="image/jpeg,image/png,image/webp" />
        <small
          >JPEG, PNG or WebP, up to 4 MB. It is published as it is, with any location that the camera wrote in
          it.</small
        >
      </label>
      <label class="field">
        <span>What it shows</span>
        <input name="description" required maxlength="300" autocomplete="off" />
        <small>For those who cannot see it.</small>
      </label>
      <app-notice [failure]="change.failure()" />
      <div class="row">
        <button class="button compact primary" [attr.aria-disabled]="change.busy()">
          {{ change.busy() ? 'Uploading…' : 'Publish' }}
        </button>
      </div>
    </form>
    <app-query-status [of]="about" />
    @if (about.value(); as about) {
      <app-about-picture [photograph]="about.photograph" />
      @if (about.photograph) {
        <app-action-dialog
          label="Bring the drawing back"
          heading="Remove the photograph?"
          confirm="Remove"
          [request]="removal"
        />
      }
    }
  `,
})
export default class PhotographPage {
  protected readonly about = query(() => request('GET /about'));
  protected readonly change = new Change();
  protected readonly removal = () =>
    request('DELETE /admin/about/photograph', { confirmation: 'The drawing is back.' });

  protected async replace(event: Event, { files, form }: HTMLInputElement): Promise<void> {
    const { description = '' } = submittedFields(event);
    const body = new Blob([...(files ?? [])], { type: 'application/octet-stream' });
    const confirmation = 'The photograph is published.';
    if (await this.change.send(request('PUT /admin/about/photograph', { query: { description }, body, confirmation })))
      form?.reset();
  }
}
