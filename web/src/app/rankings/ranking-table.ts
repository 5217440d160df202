import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Account, Ranking } from '@chessdrills/contracts/http';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { inSeconds } from '@chessdrills/ui/time/seconds';
import { Leaderboard, withOwnRow } from './leaderboard';

@Component({
  selector: 'app-ranking-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Leaderboard],
  template: `
    <app-leaderboard
      [label]="names[ranking().list] + ' list'"
      score="Efficiency"
      [details]="['Time', 'Error', 'Answers']"
      [rows]="rows()"
      [account]="account()"
    />
  `,
})
export class RankingTable {
  readonly ranking = input.required<Ranking>();
  readonly account = input.required<Account | null>();

  protected readonly names = LIST_NAMES;

  protected readonly rows = computed(() => {
    const { entries, own } = this.ranking();
    return withOwnRow(entries, own?.answers ? own : undefined, this.account()).map((row) => {
      const [time, error] = [inSeconds(row.meanSeconds), row.meanError?.toFixed(2)];
      return {
        ...row,
        score: inSeconds(row.efficiency, 2),
        details: [time, error, row.answers],
        folded: `${time} · error ${error ?? '–'} · ${row.answers} ${row.answers === 1 ? 'answer' : 'answers'}`,
      };
    });
  });
}
