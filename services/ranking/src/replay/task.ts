import { Table as TableValue, type Place, type Replay, type ReplayRow } from '@chessdrills/contracts/ranking';
import { TABLE } from '@chessdrills/contracts/spellings';
import type { ServiceContext } from '@chessdrills/runtime';
import type { PlayerRecord } from '../domain/record';
import { scoreIn } from '../domain/scores';
import {
  missingRequirements,
  type Contender,
  type Eligibility,
  type TableRules,
  type Terms,
} from '../domain/standings';
import type { Table } from '../domain/tables';
import { pointsMessage, scoreMessage } from '../rpc/messages';
import type { Logs } from './logs';
import type { Roster } from './roster';

/** The tables that replay's API has a name for. */
export const REPLAYED_TABLES = Object.values(TableValue).flatMap((value) => TABLE.find(value) ?? []);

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

export function contenderIn(
  table: Table,
  rules: TableRules,
  playerId: string,
  record: PlayerRecord,
  status: Omit<Eligibility, 'unlisted'>,
): Contender | undefined {
  const score = scoreIn(record, table);
  if (!score) return undefined;
  const listed = missingRequirements(score, { ...status, unlisted: record.unlisted }, rules).length === 0;
  return { playerId, score, listed };
}

export function placeMessage(rules: TableRules, contender?: Contender, rank?: number): Place {
  const score = contender?.score;
  return rules.scoredBy === 'efficiency'
    ? { rank, score: score && scoreMessage(score, rules), points: undefined }
    : { rank, score: undefined, points: score && pointsMessage(score) };
}
