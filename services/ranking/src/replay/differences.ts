import { LISTS } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { count, inArray } from 'drizzle-orm';
import { NEW_RECORD, type PlayerRecord } from '../domain/record';
import { scoreIn, type Score } from '../domain/scores';
import { isList, TABLES, type Table } from '../domain/tables';
import { answers, members, players, scores, suspensions } from '../schema';

/** What the views hold of one player, or should. */
export interface PlayerRows {
  record: PlayerRecord;
  scores: Partial<Record<Table, Score>>;
  unlisted: boolean;
  answers: number;
  memberUntil: number | undefined;
  suspended: boolean;
}

export function rowsFrom(
  record: PlayerRecord,
  rest: Pick<PlayerRows, 'answers' | 'memberUntil' | 'suspended'>,
): PlayerRows {
  const sums = Object.fromEntries(TABLES.map((table) => [table, scoreIn(record, table)]));
  return { record, scores: sums, unlisted: record.unlisted, ...rest };
}

/** Everyone of whom a live view holds anything. */
export async function livePlayers(db: Db): Promise<string[]> {
  const ids: string[][] = [];
  for (const table of [players, scores, members, suspensions]) {
    ids.push((await db.select({ id: table.playerId }).from(table)).map(({ id }) => id));
  }
  return ids.flat();
}

export async function liveRows(db: Db, ids: string[]): Promise<(playerId: string) => PlayerRows> {
  const held = new Map<string, PlayerRows>();
  const of = (playerId: string) => {
    const rows = held.get(playerId) ?? rowsFrom(NEW_RECORD, { answers: 0, memberUntil: undefined, suspended: false });
    held.set(playerId, rows);
    return rows;
  };
  for (const { playerId, record, unlisted } of await db.select().from(players).where(inArray(players.playerId, ids))) {
    Object.assign(of(playerId), { record, unlisted });
  }
  for (const row of await db.select().from(scores).where(inArray(scores.playerId, ids))) {
    of(row.playerId).scores[row.list] = row;
  }
  for (const { playerId, until } of await db.select().from(members).where(inArray(members.playerId, ids))) {
    of(playerId).memberUntil = until?.getTime() ?? Infinity;
  }
  for (const { playerId } of await db.select().from(suspensions).where(inArray(suspensions.playerId, ids))) {
    of(playerId).suspended = true;
  }
  const counted = db.select({ playerId: answers.playerId, count: count() }).from(answers);
  for (const row of await counted.where(inArray(answers.playerId, ids)).groupBy(answers.playerId)) {
    of(row.playerId).answers = row.count;
  }
  return of;
}

const at = (time: number) => new Date(time).toISOString();

function sayScore(table: Table, score?: Score): string {
  if (!score) return isList(table) ? 'no answers' : 'no guesses';
  const { answers, millis, error, points, reachedAt } = score;
  const sums = isList(table) ? `answers, ${millis} ms, error ${error}` : `guesses, ${points} points`;
  return `${answers} ${sums}, last at ${at(reachedAt)}`;
}

const sayUntil = (until?: number) =>
  until === undefined ? 'not a member' : until === Infinity ? 'a member with no end' : `a member until ${at(until)}`;

type Fact = [view: string, subject: string, say: (rows: PlayerRows) => string];

/** What is compared. Each is put in words that leave out no number, so equal words mean equal facts. */
const FACTS: Fact[] = [
  ...TABLES.flatMap((table): Fact[] => {
    const moves = table.replace(/^\D+/, '');
    const [name, own] = isList(table)
      ? [`${table} list`, `own standing on the ${table} list`]
      : [`points table for ${moves} moves`, `own points for ${moves} moves`];
    return [
      ['scores', name, (held) => sayScore(table, held.scores[table])],
      ['scores', own, ({ record }) => sayScore(table, scoreIn(record, table))],
    ];
  }),
  ...LISTS.flatMap((list): Fact[] => [
    ['scores', `struck answers on the ${list} list`, ({ record }) => String(record[list].struck)],
    ['scores', `version of the last ${list} reset`, ({ record }) => String(record[list].resetAt)],
  ]),
  ['scores', 'ranked answers kept', (held) => String(held.answers)],
  ['scores', 'listing', (held) => (held.unlisted ? 'unlisted' : 'not unlisted')],
  ['scores', 'flag', ({ record: { flag } }) => (flag ? `from ${at(flag.from)} to ${at(flag.to)}` : 'none')],
  ['members', 'membership', (held) => sayUntil(held.memberUntil)],
  ['suspensions', 'suspension', (held) => (held.suspended ? 'suspended' : 'not suspended')],
];

export function differencesBetween(live: PlayerRows, replayed: PlayerRows) {
  return FACTS.map(([view, subject, say]) => ({ view, subject, live: say(live), replayed: say(replayed) })).filter(
    (fact) => fact.live !== fact.replayed,
  );
}
