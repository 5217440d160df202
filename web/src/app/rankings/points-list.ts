import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Account, PointsTable } from '@chessdrills/contracts/http';
import { Leaderboard, withOwnRow } from './leaderboard';

@Component({
  selector: 'app-points-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Leaderboard],
  template: `
    <app-leaderboard
      [label]="'Points table, ' + table().distance + ' moves'"
      score="Mean points"
      [details]="['Guesses']"
      [rows]="rows()"
      [account]="account()"
    />
  `,
})
export class PointsList {
  readonly table = input.required<PointsTable>();
  readonly account = input.required<Account | null>();

  protected readonly rows = computed(() => {
    const { entries, own } = this.table();
    return withOwnRow(entries, own?.guesses ? own : undefined, this.account()).map((row) => ({
      ...row,
      score: row.meanPoints?.toFixed(2),
      details: [row.guesses],
      folded: `${row.guesses} ${row.guesses === 1 ? 'guess' : 'guesses'}`,
    }));
  });
}
