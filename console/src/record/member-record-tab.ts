import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ListStanding } from '@chessdrills/contracts/http';
import { LISTS } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { FlagReview } from '../fair-play/flag-review';
import { ListingDialog } from '../fair-play/listing-dialog';
import { AnswersCard } from './answers-card';
import { StrikesCard } from './strikes-card';

@Component({
  selector: 'app-member-record-tab',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswersCard, FlagReview, ListingDialog, QueryStatus, StandingCard, StrikesCard],
  host: { class: 'stack' },
  template: `
    <app-query-status [of]="record" />
    @if (record.value(); as record) {
      <div class="row apart">
        <h2>Standing</h2>
        <app-listing-dialog [memberId]="id()" [unlisted]="record.unlisted" />
      </div>
      <div class="pair">
        @for (list of lists; track list) {
          <app-standing-card observed [label]="listNames[list] + ' list'" [ranking]="record.lists[list]">
            @for (note of notesOn(record.lists[list]); track note) {
              <p class="small soft">{{ note }}</p>
            }
          </app-standing-card>
        }
      </div>
      @if (record.flag; as flag) {
        <section class="card stack tight" aria-label="Flag">
          <h2>Flagged</h2>
          <app-flag-review [memberId]="id()" [flag]="flag" />
        </section>
      }
      <app-strikes-card [memberId]="id()" />
      <app-answers-card [memberId]="id()" />
    }
  `,
  styles: `
    .pair {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
      gap: 1rem;
    }
  `,
})
export default class MemberRecordTab {
  readonly id = input.required<string>();

  protected readonly lists = LISTS;
  protected readonly listNames = LIST_NAMES;
  protected readonly record = query(() => request('GET /admin/members/:id/record', { params: { id: this.id() } }));

  /** What keeps the member off a list. */
  protected notesOn({ own, rules }: ListStanding): string[] {
    const notes = {
      membership: 'Has no membership.',
      answers: `Has fewer than the ${own?.answersNeeded} answers needed.`,
      accuracy: `Has a mean error above ${rules.maxMeanError}.`,
      suspended: 'Off the lists while suspended.',
      unlisted: 'Off the lists until listed again.',
      withheld: 'Off the lists until the flag is reviewed.',
    };
    const missing = own?.missing.map((requirement) => notes[requirement]) ?? [];
    return own?.delayed ? [...missing, 'Their events are parked, so this score is behind.'] : missing;
  }
}
