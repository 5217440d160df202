import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { LibraryDetail } from '@chessdrills/contracts/http';
import { request } from '../api/request';
import { ActionDialog } from '../remote/action-dialog';
import type { Fields } from '../remote/fields';
import { CountPipe } from '../numbers/quantities';
import { LastPositions } from './last-positions';

/** What draws from one of the site's libraries. */
@Component({
  selector: 'app-library-uses',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, CountPipe, LastPositions],
  host: { class: 'stack' },
  template: `
    @let it = library();
    <div class="row apart">
      <p>
        <strong>{{ it.published ? 'Published' : 'Not published' }}.</strong>
        It has {{ it.practicePositions | count: 'position' }} for practice.
      </p>
      <app-action-dialog
        reason="optional"
        [label]="it.published ? 'Unpublish' : 'Publish'"
        [heading]="it.published ? 'Unpublish this library?' : 'Publish this library?'"
        [primary]="!it.published"
        [request]="togglePublished"
      >
        <p>
          {{
            it.published
              ? 'Practice stops drawing from it.'
              : 'Practice draws from it, and players can choose it by name.'
          }}
        </p>
        <app-last-positions [practice]="it.lastPublished" />
      </app-action-dialog>
    </div>
    <div class="row apart">
      <p>
        <strong>{{ it.ranked ? 'Ranked' : 'Not ranked' }}.</strong>
        It has {{ it.rankedPositions | count: 'position' }} for ranked play.
      </p>
      <app-action-dialog
        reason="optional"
        [label]="it.ranked ? 'Remove from ranked play' : 'Add to ranked play'"
        [heading]="it.ranked ? 'Remove it from ranked play?' : 'Add it to ranked play?'"
        [confirm]="it.ranked ? 'Remove' : 'Add'"
        [request]="toggleRanked"
      >
        <p>
          {{
            it.ranked
              ? 'Ranked play stops drawing from it. Past answers stand.'
              : 'Ranked questions are drawn from it too.'
          }}
        </p>
        <app-last-positions [ranked]="it.lastRanked" />
      </app-action-dialog>
    </div>
  `,
})
export class LibraryUses {
  readonly library = input.required<LibraryDetail>();

  protected readonly togglePublished = (fields: Fields) => {
    const published = !this.library().published;
    return this.change(fields, { published }, published ? 'Published.' : 'Unpublished.');
  };

  protected readonly toggleRanked = (fields: Fields) => {
    const ranked = !this.library().ranked;
    return this.change(fields, { ranked }, ranked ? 'Added to ranked play.' : 'Removed from ranked play.');
  };

  private change(
    { reason, evenIfLast }: Fields,
    change: { published: boolean } | { ranked: boolean },
    confirmation: string,
  ) {
    const body = { ...change, reason, evenIfLast: Boolean(evenIfLast) };
    return request('PATCH /admin/libraries/:id', { params: { id: this.library().id }, body, confirmation });
  }
}
