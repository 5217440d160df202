import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Account } from '@chessdrills/contracts/http';
import { memberLink } from '@chessdrills/ui/lists/member-link';

export interface LeaderboardRow {
  rank: number | null;
  username: string;
  simulated: boolean;
  publicPage?: boolean;
  delayed?: boolean;
  score: string | undefined;
  details: (string | number | undefined)[];
  /** The details as one line, for a screen too narrow for their columns. */
  folded: string;
}

/** The player's own row closes the table when it is on another page, or not yet listed. */
export function withOwnRow<Entry extends { username: string }, Own>(
  entries: Entry[],
  own: Own | undefined,
  account: Account | null,
) {
  if (!account || !own || entries.some(({ username }) => username === account.username)) return entries;
  return [...entries, { ...own, username: account.username, simulated: account.simulated }];
}

@Component({
  selector: 'app-leaderboard',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    <table [attr.aria-label]="label()">
      <thead>
        <tr class="eyebrow">
          <th scope="col" class="rank">Rank</th>
          <th scope="col" class="player">Player</th>
          <th scope="col">{{ score() }}</th>
          @for (heading of details(); track heading) {
            <th scope="col" class="detail">{{ heading }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.username) {
          @let own = row.username === account()?.username;
          <tr [class.own]="own">
            <td class="rank">
              <span [class.podium]="row.rank !== null && row.rank <= 3">{{ row.rank ?? '–' }}</span>
            </td>
            <th scope="row" class="player">
              @if (row.publicPage) {
                <a [routerLink]="memberLink(row.username)"
                  ><bdi>{{ row.username }}</bdi></a
                >&ngsp;
              } @else {
                <bdi>{{ row.username }}</bdi>&ngsp;
              }
              @if (own) {
                <span class="tag brand">you</span>&ngsp;
              }
              @if (row.simulated) {
                <span class="tag">simulated</span>
              }
              @if (row.delayed) {
                &ngsp;<span class="tag">latest play not yet counted</span>
              }
              <span class="folded soft">{{ row.folded }}</span>
            </th>
            <td class="score">{{ row.score }}</td>
            @for (detail of row.details; track $index) {
              <td class="detail soft">{{ detail }}</td>
            }
          </tr>
        }
      </tbody>
    </table>
  `,
  styleUrl: './leaderboard.css',
})
export class Leaderboard {
  readonly label = input.required<string>();
  /** The heading of the column that the rows are ordered by. */
  readonly score = input.required<string>();
  readonly details = input.required<string[]>();
  readonly rows = input.required<LeaderboardRow[]>();
  readonly account = input.required<Account | null>();

  protected readonly memberLink = memberLink;
}
