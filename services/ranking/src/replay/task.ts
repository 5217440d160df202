import { Table as TableValue, type Place, type Replay, type ReplayRow } from '@chessdrills/contracts/ranking';
import { present } from '@chessdrills/contracts/present';
import { TABLE } from '@chessdrills/contracts/spellings';
import type { ServiceContext } from '@chessdrills/runtime';
import type { PlayerRecord } from '../domain/record';
import { scoreIn } from '../domain/scores';
import { eligibilityIn, missingRequirements, type Contender, type Status, type TableRules } from '../domain/standings';
import type { Table } from '../domain/tables';
import { pointsMessage, scoreMessage } from '../rpc/messages';
import type { TermsAt } from '../rules-log';
import type { Checkpoints } from './checkpoints';
import { Fold } from './fold';
import type { Logs } from './logs';
import type { Roster } from './roster';

/** The tables that replay's API has a name for. */
export const REPLAYED_TABLES = Object.values(TableValue).flatMap((value) => TABLE.find(value) ?? []);

/** What every kind of replay works from. */
export interface Task {
  context: ServiceContext;
  logs: Logs;
  roster: Roster;
  /** Absent from a run that reads the log from its start. */
  checkpoints?: Checkpoints;
  moment: number;
  /** For the lists: the month whose editions are wanted. */
  month?: string;
  termsAt: TermsAt;
}

/** Names are added when a row is read. */
export type StoredRow = Omit<ReplayRow, 'username' | 'simulated'>;

export interface Outcome {
  result: Replay['result'];
  rows?: [Table, StoredRow[]][];
}

/** Everyone's records at some moments, which are in ascending order. */
export async function* foldsAt({ logs, roster, checkpoints }: Task, moments: number[]) {
  if (checkpoints) yield* checkpoints.foldsAt(logs, moments, roster.erased);
  else yield { moments, fold: await new Fold(moments, roster.erased).fromStart(logs) };
}

/** Everyone's records at the task's own moment. */
export async function foldOf(task: Task): Promise<Fold> {
  return present((await foldsAt(task, [task.moment]).next()).value ?? undefined).fold;
}

export function contenderIn(
  table: Table,
  rules: TableRules,
  playerId: string,
  record: PlayerRecord,
  status: Status,
): Contender | undefined {
  const score = rules.month ? record.months?.[rules.month]?.[table] : scoreIn(record, table);
  if (!score) return undefined;
  const listed = missingRequirements(score, eligibilityIn(table, record, status), rules).length === 0;
  return { playerId, score, listed };
}

export function placeMessage(rules: TableRules, contender?: Contender, rank?: number): Place {
  const score = contender?.score;
  return rules.scoredBy === 'efficiency'
    ? { rank, score: score && scoreMessage(score, rules), points: undefined }
    : { rank, score: undefined, points: score && pointsMessage(score) };
}
