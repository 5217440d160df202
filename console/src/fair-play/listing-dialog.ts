import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';

/** Unlists a member, or lists an unlisted one again. */
@Component({
  selector: 'app-listing-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog],
  template: `
    <app-action-dialog
      reason="required"
      [label]="unlisted() ? 'List again' : 'Unlist'"
      [heading]="unlisted() ? 'List this member again?' : 'Unlist this member?'"
      [subject]="subject()"
      [danger]="!unlisted()"
      [request]="request"
    >
      @if (unlisted()) {
        <p>
          They return to each list whose thresholds they meet, with all that they have played meanwhile. If the record
          is flagged, it stays withheld until you dismiss the flag or strike the answers.
        </p>
      } @else {
        <p>
          They leave every list and points table until an operator lists them again, and are told so. They keep their
          record, and can still play.
        </p>
      }
    </app-action-dialog>
  `,
})
export class ListingDialog {
  readonly memberId = input.required<string>();
  readonly unlisted = input(false);
  readonly subject = input<string>();

  protected readonly request = ({ reason = '' }: Fields) =>
    request('PUT /admin/members/:id/listing', {
      params: { id: this.memberId() },
      body: { unlisted: !this.unlisted(), reason },
      confirmation: this.unlisted() ? 'Listed again.' : 'Unlisted.',
    });
}
