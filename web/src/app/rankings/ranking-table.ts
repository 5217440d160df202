import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Account, Ranking } from '@chessdrills/contracts/http';
import { LIST_NAMES } from '../shared/lists/list-names';
import { SecondsPipe } from '../shared/ui/seconds';

@Component({
  selector: 'app-ranking-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SecondsPipe],
  template: `
    <table>
      <caption class="visually-hidden">
        {{
          names[ranking().list]
        }}
        list
      </caption>
      <thead>
        <tr class="eyebrow">
          <th scope="col" class="rank">Rank</th>
          <th scope="col" class="player">Player</th>
          <th scope="col">Efficiency</th>
          <th scope="col" class="detail">Time</th>
          <th scope="col" class="detail">Error</th>
          <th scope="col" class="detail">Answers</th>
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
              @if (row.delayed) {
                &ngsp;<span class="tag">latest play not yet counted</span>
              }
              <span class="folded soft"
                >{{ row.meanSeconds | seconds }} · error {{ row.meanError?.toFixed(2) }} ·
                {{ row.answers }} answers</span
              >
            </th>
            <td class="score">{{ row.efficiency | seconds: 2 }}</td>
            <td class="detail soft">{{ row.meanSeconds | seconds }}</td>
            <td class="detail soft">{{ row.meanError?.toFixed(2) }}</td>
            <td class="detail soft">{{ row.answers }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styleUrl: './ranking-table.css',
})
export class RankingTable {
  readonly ranking = input.required<Ranking>();
  readonly account = input.required<Account | null>();

  protected readonly names = LIST_NAMES;

  /** The player's own row closes the table when it is further down, or not yet on the list. */
  protected readonly rows = computed(() => {
    const [{ entries, own }, account] = [this.ranking(), this.account()];
    if (!account || !own?.answers || entries.some(({ username }) => username === account.username)) return entries;
    return [...entries, { ...own, username: account.username, simulated: account.simulated }];
  });
}
