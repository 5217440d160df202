import { present } from '@chessdrills/contracts/present';
import {
  HISTORY_LENGTH,
  NO_PROGRESS,
  pastAnswer,
  retriedIn,
  tracksOf,
  withAnswered,
  type Answered,
  type DrillName,
  type Progress,
  type Track,
} from '@chessdrills/drills';
import { excluded, insertRows, isAnyOf, type Db } from '@chessdrills/runtime';
import { and } from 'drizzle-orm';
import type { Arrival } from '../views/answers';
import { changedMisses, loadMisses, ownRow } from './misses';
import { pastAnswers, playerMisses, playerProgress, playerTrends } from './schema';

export type NewAnswer = Pick<Arrival, 'playerId' | 'version' | 'answered'>;

/** Each player's progress, with only the trends and the drills' misses that are named. */
async function load(db: Db, playerIds: string[], tracks: Track[], drills: DrillName[]): Promise<Map<string, Progress>> {
  const rows = await db.select().from(playerProgress).where(isAnyOf(playerProgress.playerId, playerIds));
  const loaded = new Map<string, Progress>(rows.map((row) => [row.playerId, { ...row.progress, trends: {} }]));
  await loadMisses(db, loaded, drills);
  if (tracks.length === 0) return loaded;
  const wanted = and(isAnyOf(playerTrends.playerId, playerIds), isAnyOf(playerTrends.track, tracks));
  for (const { playerId, track, trend } of await db.select().from(playerTrends).where(wanted)) {
    const trends = loaded.get(playerId)?.trends;
    if (trends) trends[track] = trend;
  }
  return loaded;
}

/** The players' stored progress, with all that the answers can change, and whatever else is named. */
export function loadFor(
  db: Db,
  playerIds: string[],
  answers: NewAnswer[],
  tracks: Track[] = [],
  drills: DrillName[] = [],
) {
  const among = <T>(named: T[], of: (answered: Answered) => T[]) => [
    ...new Set([...named, ...answers.flatMap(({ answered }) => of(answered))]),
  ];
  return load(db, playerIds, among(tracks, tracksOf), among(drills, retriedIn));
}

/** Folds answers into the players' progress. Returns the rows that this changes, besides the players' own. */
export function fold(players: Map<string, Progress>, answers: NewAnswer[]) {
  // By key, as one statement may not change a row twice.
  const trends = new Map<string, typeof playerTrends.$inferInsert>();
  const misses = new Map<string, typeof playerMisses.$inferInsert>();
  const history = new Map<string, typeof pastAnswers.$inferInsert>();
  for (const { playerId, version, answered } of answers) {
    const before = players.get(playerId) ?? NO_PROGRESS;
    const after = withAnswered(before, answered);
    players.set(playerId, after);
    for (const track of tracksOf(answered)) {
      trends.set(`${playerId} ${track}`, { playerId, track, trend: present(after.trends[track]) });
    }
    for (const retried of retriedIn(answered)) {
      const row = changedMisses(playerId, retried, before, after);
      if (row) misses.set(`${playerId} ${retried}`, row);
    }
    const { drill } = answered;
    const slot = (before.answers[drill] ?? 0) % HISTORY_LENGTH;
    const answer = pastAnswer(before, answered);
    history.set(`${playerId} ${drill} ${slot}`, { playerId, drill, slot, version, answer });
  }
  return { trends, misses, history };
}

/** At most seven statements, however many answers and players there are. */
export async function store(tx: Db, answers: NewAnswer[]): Promise<void> {
  const players = await loadFor(tx, [...new Set(answers.map(({ playerId }) => playerId))], answers);
  const { trends, misses, history } = fold(players, answers);
  await insertRows(
    tx,
    playerProgress,
    [...players].map(([playerId, progress]) => ({ playerId, progress: ownRow(progress) })),
  ).onConflictDoUpdate({ target: playerProgress.playerId, set: { progress: excluded(playerProgress.progress) } });
  await insertRows(tx, pastAnswers, [...history.values()]).onConflictDoUpdate({
    target: [pastAnswers.playerId, pastAnswers.drill, pastAnswers.slot],
    set: { version: excluded(pastAnswers.version), answer: excluded(pastAnswers.answer) },
  });
  if (misses.size > 0) {
    await insertRows(tx, playerMisses, [...misses.values()]).onConflictDoUpdate({
      target: [playerMisses.playerId, playerMisses.drill],
      set: { lists: excluded(playerMisses.lists) },
    });
  }
  if (trends.size === 0) return;
  await insertRows(tx, playerTrends, [...trends.values()]).onConflictDoUpdate({
    target: [playerTrends.playerId, playerTrends.track],
    set: { trend: excluded(playerTrends.trend) },
  });
}
