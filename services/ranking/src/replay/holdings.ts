import { DISTANCES, LISTS, type Distance, type List } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { count, inArray } from 'drizzle-orm';
import { pointsAt, type PointsScore } from '../domain/points';
import { NEW_RECORD, type PlayerRecord } from '../domain/record';
import type { Score } from '../domain/scores';
import { answers, members, players, points, scores, suspensions } from '../schema';

/** What the views hold of one player, or should. */
export interface Holding {
  record: PlayerRecord;
  scores: Partial<Record<List, Score | null>>;
  points: Partial<Record<Distance, PointsScore | null>>;
  unlisted: boolean;
  answers: number;
  memberUntil: number | undefined;
  suspended: boolean;
}

export function holdingFrom(
  record: PlayerRecord,
  rest: Pick<Holding, 'answers' | 'memberUntil' | 'suspended'>,
): Holding {
  return {
    record,
    scores: { normal: record.normal.score, blitz: record.blitz.score },
    points: Object.fromEntries(DISTANCES.map((distance) => [distance, pointsAt(record.guesses ?? [], distance)])),
    unlisted: record.unlisted,
    ...rest,
  };
}

/** Everyone of whom a live view holds anything. */
export async function livePlayers(db: Db): Promise<string[]> {
  const ids: string[][] = [];
  for (const table of [players, scores, points, members, suspensions]) {
    ids.push((await db.select({ id: table.playerId }).from(table)).map(({ id }) => id));
  }
  return ids.flat();
}

export async function liveHoldings(db: Db, ids: string[]): Promise<(playerId: string) => Holding> {
  const held = new Map<string, Holding>();
  const of = (playerId: string) => {
    const holding =
      held.get(playerId) ?? holdingFrom(NEW_RECORD, { answers: 0, memberUntil: undefined, suspended: false });
    held.set(playerId, holding);
    return holding;
  };
  for (const { playerId, record, unlisted } of await db.select().from(players).where(inArray(players.playerId, ids))) {
    Object.assign(of(playerId), { record, unlisted });
  }
  for (const row of await db.select().from(scores).where(inArray(scores.playerId, ids))) {
    of(row.playerId).scores[row.list] = row;
  }
  for (const row of await db.select().from(points).where(inArray(points.playerId, ids))) {
    of(row.playerId).points[row.distance] = row;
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

const sayScore = (score?: Score | null) =>
  score
    ? `${score.answers} answers, ${score.millis} ms, error ${score.error}, last at ${at(score.reachedAt)}`
    : 'no answers';

const sayPoints = (score?: PointsScore | null) =>
  score ? `${score.guesses} guesses, ${score.points} points, last at ${at(score.reachedAt)}` : 'no guesses';

const sayUntil = (until?: number) =>
  until === undefined ? 'not a member' : until === Infinity ? 'a member with no end' : `a member until ${at(until)}`;

type Fact = [view: string, subject: string, say: (holding: Holding) => string];

/** What is compared. Each is put in words that leave out no number, so equal words mean equal facts. */
const FACTS: Fact[] = [
  ...LISTS.flatMap((list): Fact[] => [
    ['scores', `${list} list`, (held) => sayScore(held.scores[list])],
    ['scores', `own standing on the ${list} list`, ({ record }) => sayScore(record[list].score)],
    ['scores', `struck answers on the ${list} list`, ({ record }) => String(record[list].struck)],
    ['scores', `version of the last ${list} reset`, ({ record }) => String(record[list].resetAt)],
  ]),
  ...DISTANCES.flatMap((distance): Fact[] => [
    ['scores', `points table for ${distance} moves`, (held) => sayPoints(held.points[distance])],
    ['scores', `own points for ${distance} moves`, ({ record }) => sayPoints(pointsAt(record.guesses ?? [], distance))],
  ]),
  ['scores', 'ranked answers kept', (held) => String(held.answers)],
  ['scores', 'listing', (held) => (held.unlisted ? 'unlisted' : 'not unlisted')],
  ['scores', 'flag', ({ record: { flag } }) => (flag ? `from ${at(flag.from)} to ${at(flag.to)}` : 'none')],
  ['members', 'membership', (held) => sayUntil(held.memberUntil)],
  ['suspensions', 'suspension', (held) => (held.suspended ? 'suspended' : 'not suspended')],
];

export function differencesBetween(live: Holding, replayed: Holding) {
  return FACTS.map(([view, subject, say]) => ({ view, subject, live: say(live), replayed: say(replayed) })).filter(
    (fact) => fact.live !== fact.replayed,
  );
}
