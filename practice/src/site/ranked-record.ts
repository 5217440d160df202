import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { AppSummary } from '@chessdrills/contracts/http';
import { LISTS } from '@chessdrills/drills';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { SITE } from './address';

/** A registered player's standing, as it was when the site was last reached. */
@Component({
  selector: 'app-ranked-record',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, RouterLink, StandingCard],
  host: { class: 'stack' },
  template: `
    <div class="row apart">
      <h2>{{ summary().member ? 'Ranked record' : 'Your account' }}</h2>
      <div class="row">
        <a routerLink="/account">Upload results</a>
        @if (summary().member) {
          <a [href]="site + '/rankings'">See the rankings</a>
          <a class="button compact" [href]="site + '/drill/ranked'">Play ranked</a>
        } @else {
          <a [href]="site + '/membership'">Become a member</a>
        }
      </div>
    </div>
    @if (summary().member) {
      <div class="two-columns">
        @for (list of lists; track list) {
          <app-standing-card [label]="names[list] + ' list'" [ranking]="summary().lists[list]" />
        }
      </div>
    } @else {
      <p class="soft">It has {{ summary().answers | count: 'answer' }}.</p>
    }
  `,
})
export class RankedRecord {
  readonly summary = input.required<Omit<AppSummary, 'id'>>();

  protected readonly site = SITE;
  protected readonly lists = LISTS;
  protected readonly names = LIST_NAMES;
}
