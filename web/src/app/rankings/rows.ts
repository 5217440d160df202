import type { Account, PointsTable, Ranking } from '@chessdrills/contracts/http';
import { inSeconds } from '@chessdrills/ui/time/seconds';
import { withOwnRow } from './leaderboard';

export function listRows({ entries, own }: Ranking, account: Account | null) {
  return withOwnRow(entries, own?.answers ? own : undefined, account).map((row) => {
    const [time, error] = [inSeconds(row.meanSeconds), row.meanError?.toFixed(2)];
    return {
      ...row,
      score: inSeconds(row.efficiency, 2),
      details: [time, error, row.answers],
      folded: `${time} · error ${error ?? '–'} · ${row.answers} ${row.answers === 1 ? 'answer' : 'answers'}`,
    };
  });
}

export function pointsRows({ entries, own }: PointsTable, account: Account | null) {
  return withOwnRow(entries, own?.guesses ? own : undefined, account).map((row) => ({
    ...row,
    score: row.meanPoints?.toFixed(2),
    details: [row.guesses],
    folded: `${row.guesses} ${row.guesses === 1 ? 'guess' : 'guesses'}`,
  }));
}
