import { ChangeDetectionStrategy, Component } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { FlagReview } from '../fair-play/flag-review';
import { ListingDialog } from '../fair-play/listing-dialog';
import { PersonLink } from '../people/person-link';

@Component({
  selector: 'app-flags-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, FlagReview, ListingDialog, Pager, PersonLink, QueryStatus],
  host: { class: 'stack' },
  template: `
    <h1>Flagged records</h1>
    <app-query-status [of]="flags" />
    @if (flags.value(); as page) {
      @let rule = page.rule;
      <p class="soft">
        A record is flagged when {{ rule.suspects }} of {{ rule.runLength }} answers in a row on one list have no error,
        and either each took under {{ rule.fastMillis / 1000 }}&nbsp;s or each is within {{ rule.evenPercent }}% of the
        median time. A flag is not proof, and a careful script raises none.
      </p>
      @if (page.total) {
        <p>
          <strong>{{ page.total | count: 'member is' : 'members are' }} waiting.</strong> A flagged record is off every
          public list until you dismiss the flag, strike the answers or unlist the member.
        </p>
      }
      @for (entry of page.flags; track entry.member.id) {
        @let name = entry.member.username ?? 'A deleted account';
        <section class="card stack tight" [attr.aria-label]="name">
          <h2><app-person-link tab="record" [person]="entry.member" /></h2>
          <app-flag-review [memberId]="entry.member.id" [flag]="entry.flag" [subject]="name">
            <app-listing-dialog [memberId]="entry.member.id" [subject]="name" />
          </app-flag-review>
        </section>
      } @empty {
        <p class="card empty">{{ page.total ? 'No more flags on this page.' : 'No record awaits review.' }}</p>
      }
      <app-pager [of]="flags" />
    }
  `,
  styles: `
    h2 {
      overflow-wrap: anywhere;
    }
  `,
})
export default class FlagsPage {
  protected readonly flags = pagedQuery((pageToken) =>
    request('GET /admin/flags', { query: { pageSize: 10, pageToken } }),
  );
}
