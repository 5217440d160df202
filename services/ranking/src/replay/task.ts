import type { Place, Replay, ReplayRow } from '@chessdrills/contracts/ranking';
import type { ServiceContext } from '@chessdrills/runtime';
import { isList, type Contender, type Table, type Terms } from '../domain/standings';
import { pointsMessage } from '../rpc/points';
import { scoreMessage } from '../rpc/messages';
import type { Logs } from './logs';
import type { Roster } from './roster';

/** What every kind of replay works from. */
export interface Task {
  context: ServiceContext;
  logs: Logs;
  roster: Roster;
  moment: number;
  termsAt: (moment: number) => Terms;
}

/** Names are added when a row is read. */
export type StoredRow = Omit<ReplayRow, 'username' | 'simulated'>;

export interface Outcome {
  result: Replay['result'];
  rows?: [Table, StoredRow[]][];
}

export function placeMessage(table: Table, terms: Terms, contender?: Contender, rank?: number): Place {
  const { score, points } = contender ?? {};
  return {
    rank,
    score: score && isList(table) ? scoreMessage(score, terms[table]) : undefined,
    points: points && pointsMessage(points),
  };
}
