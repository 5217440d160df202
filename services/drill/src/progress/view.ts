import { present } from '@chessdrills/contracts/present';
import {
  HISTORY_LENGTH,
  NO_PROGRESS,
  pastAnswer,
  RETRIED_DRILLS,
  retriedIn,
  tracksOf,
  withAnswered,
  type Answered,
  type DrillName,
  type Progress,
  type Track,
} from '@chessdrills/drills';
import { excluded, insertRows, isAnyOf, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and } from 'drizzle-orm';
import { answersView, type Arrival } from '../views/answers';
import { changedMisses, loadMisses, ownRow } from './misses';
import { pastAnswers, playerMisses, playerProgress, playerTrends } from './schema';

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

/** At most seven statements, however many answers and players there are. */
async function record(tx: Db, arrivals: Arrival[]): Promise<void> {
  const playerIds = [...new Set(arrivals.map(({ playerId }) => playerId))];
  const among = <T>(of: (answered: Answered) => T[]) => [...new Set(arrivals.flatMap(({ answered }) => of(answered)))];
  const players = await load(tx, playerIds, among(tracksOf), among(retriedIn));
  // By key, as one statement may not change a row twice.
  const trends = new Map<string, typeof playerTrends.$inferInsert>();
  const misses = new Map<string, typeof playerMisses.$inferInsert>();
  const history = new Map<string, typeof pastAnswers.$inferInsert>();
  for (const { playerId, version, answered } of arrivals) {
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

/** Resets and strikes are about the lists, so they change nothing here. */
export const progressView = answersView({
  name: 'progress',
  version: 5,
  tables: [playerProgress, playerTrends, playerMisses, pastAnswers],
  record,
});

/** Up to the player's latest answer, even while the view lags. */
export async function currentProgress(
  context: ServiceContext,
  playerId: string,
  tracks: Track[] = [],
): Promise<Progress> {
  await context.catchUp(progressView, playerId);
  return (await load(context.db, [playerId], tracks, RETRIED_DRILLS)).get(playerId) ?? NO_PROGRESS;
}
