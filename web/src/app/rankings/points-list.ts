import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Account, PointsTable } from '@chessdrills/contracts/http';

@Component({
  selector: 'app-points-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <table [attr.aria-label]="'Points table, ' + table().distance + ' moves'">
      <thead>
        <tr class="eyebrow">
          <th scope="col" class="rank">Rank</th>
          <th scope="col" class="player">Player</th>
          <th scope="col">Mean points</th>
          <th scope="col" class="detail">Guesses</th>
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
              <bdi>{{ row.username }}</bdi>&ngsp;
              @if (own) {
                <span class="tag brand">you</span>&ngsp;
              }
              @if (row.simulated) {
                <span class="tag">simulated</span>
              }
              <span class="folded soft">{{ row.guesses }} {{ row.guesses === 1 ? 'guess' : 'guesses' }}</span>
            </th>
            <td class="score">{{ row.meanPoints?.toFixed(2) }}</td>
            <td class="detail soft">{{ row.guesses }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styleUrl: './ranking-table.css',
})
export class PointsList {
  readonly table = input.required<PointsTable>();
  readonly account = input.required<Account | null>();

  /** The player's own row closes the table when it is on another page, or not yet listed. */
  protected readonly rows = computed(() => {
    const [{ entries, own }, account] = [this.table(), this.account()];
    if (!account || !own?.guesses || entries.some(({ username }) => username === account.username)) return entries;
    return [...entries, { ...own, username: account.username, simulated: account.simulated }];
  });
}
