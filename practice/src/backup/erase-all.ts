import { ChangeDetectionStrategy, Component } from '@angular/core';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { deviceRequest } from '../backend/local-route';

@Component({
  selector: 'app-erase-all',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog],
  template: `
    <app-action-dialog label="Erase everything" heading="Erase everything here?" danger [request]="erasure">
      <p>
        Your results, games, reviews, cards, repertoires, libraries and preferences are removed from this browser. An
        account keeps what you uploaded to it. This cannot be undone, so export first if you may want them.
      </p>
    </app-action-dialog>
  `,
})
export class EraseAll {
  protected readonly erasure = () => deviceRequest('DELETE /device/storage');
}
