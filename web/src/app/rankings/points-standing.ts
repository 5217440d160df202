import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatProgressBar } from '@angular/material/progress-bar';
import { RouterLink } from '@angular/router';
import type { Account, PointsTable } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';

/** A player's mean points, and their rank or what keeps them off the table. */
@Component({
  selector: 'app-points-standing',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatProgressBar, RouterLink],
  host: { class: 'card stack', role: 'group', 'aria-label': 'Your standing' },
  template: `
    @let rank = table().own?.rank;
    <div class="row apart">
      <p class="eyebrow">Your standing</p>
      <span class="tag" [class.mark]="rank">{{ rank ? 'Rank ' + rank + ' of ' + table().total : 'Not listed' }}</span>
    </div>
    <p>
      <span class="figure">{{ table().own?.meanPoints?.toFixed(2) ?? '–' }}</span>
      <span class="soft"> mean points, from {{ guesses() }} {{ guesses() === 1 ? 'guess' : 'guesses' }}</span>
    </p>
    @if (!rank) {
      <div class="stack tight small">
        @if (account().suspended) {
          <p>You are off the tables while your account is suspended. Your record is kept.</p>
        } @else if (membership.value()?.active === false) {
          <p>Only members are listed. <a routerLink="/membership">Become a member</a></p>
        } @else if (wanting() > 0) {
          <mat-progress-bar
            aria-label="Guesses towards being listed"
            [value]="(guesses() / table().minGuesses) * 100"
          />
          <p>{{ wanting() }} more {{ wanting() === 1 ? 'guess' : 'guesses' }} to be listed.</p>
        } @else {
          <p>
            Your record is kept. Your standing on the <a routerLink="/rankings/normal">lists</a> says why it is not
            here.
          </p>
        }
      </div>
    }
  `,
  styles: `
    :host {
      --gap: 0.75rem;
    }
    .figure {
      margin-right: 0.25rem;
      font-size: 2.25rem;
    }
  `,
})
export class PointsStanding {
  readonly table = input.required<PointsTable>();
  readonly account = input.required<Account>();

  protected readonly membership = query(() => request('GET /membership'));
  protected readonly guesses = computed(() => this.table().own?.guesses ?? 0);
  protected readonly wanting = computed(() => this.table().minGuesses - this.guesses());
}
