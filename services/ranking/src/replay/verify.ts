import type { Difference } from '@chessdrills/contracts/ranking';
import type { LogName } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { isRankedAnswer, NEW_RECORD } from '../domain/record';
import { parked, progress } from '../schema';
import { VIEWS } from '../views/all';
import { Fold, THE_END } from './fold';
import { differencesBetween } from './differences';
import type { Logs, StreamPrefix } from './logs';
import { livePlayers, liveRows, rowsFrom } from './player-rows';
import { Roster } from './roster';
import type { Outcome, Task } from './task';

const BATCH = 100;
const MOST_PLAYERS = 100;

/** What the views should hold, by the logs. */
async function replayed(logs: Logs, roster: Roster, only?: StreamPrefix) {
  const answers = new Map<string, number>();
  const { players } = await new Fold([THE_END]).fromStart(logs, only, (change) => {
    const { playerId } = change;
    if (isRankedAnswer(change)) answers.set(playerId, (answers.get(playerId) ?? 0) + 1);
    if (change.type === 'erased') answers.delete(playerId);
  });
  const rowsOf = (playerId: string) =>
    rowsFrom(players.get(playerId)?.record() ?? NEW_RECORD, {
      answers: answers.get(playerId) ?? 0,
      memberUntil: roster.memberUntil.at(playerId, THE_END),
      suspended: roster.suspended.at(playerId, THE_END) ?? false,
    });
  return { ids: [...players.keys()], rowsOf };
}

/** Play goes on during a run, and views lag. So whoever seems to differ is replayed to the very versions that they hold. */
async function recheck({ context, logs }: Task, playerId: string) {
  for (const view of VIEWS) await context.catchUp(view, playerId);
  const { live, versions, stuck } = await context.db.transaction(
    async (tx) => ({
      live: (await liveRows(tx, [playerId]))(playerId),
      versions: await tx.select().from(progress).where(eq(progress.stream, playerId)),
      stuck: await tx.select().from(parked).where(eq(parked.stream, playerId)),
    }),
    { isolationLevel: 'repeatable read' },
  );
  const heldOf = (log: LogName): StreamPrefix => {
    const isOwn = ({ view }: { view: string }) => view === VIEWS.find((known) => known.log === log)?.name;
    // A parked stream will not catch up by itself, so what it lacks is a difference.
    return { playerId, lastVersion: stuck.some(isOwn) ? undefined : (versions.find(isOwn)?.version ?? 0) };
  };
  const roster = await Roster.of(logs, { account: heldOf('account'), billing: heldOf('billing') });
  const { rowsOf } = await replayed(logs, roster, heldOf('drill'));
  return [
    ...stuck.map(({ view }) => ({ view, subject: 'events', live: 'parked', replayed: 'all applied' })),
    ...differencesBetween(live, rowsOf(playerId)),
  ];
}

/** Replays everything with no checkpoint, and names what the live views have otherwise. */
export async function verify(task: Task): Promise<Outcome> {
  const { context, logs, roster } = task;
  const { ids: played, rowsOf } = await replayed(logs, roster);
  const ids = [...new Set([...played, ...roster.people.keys(), ...(await livePlayers(context.db))])];
  const found: Difference[][] = [];
  let [players, truncated] = [0, false];
  for (let start = 0; start < ids.length && !truncated; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    const liveOf = await liveRows(context.db, batch);
    for (const id of batch) {
      if ((truncated = found.length === MOST_PLAYERS)) break;
      const erased = roster.erased.has(id);
      if (!erased) players++;
      if (differencesBetween(liveOf(id), rowsOf(id)).length === 0) continue;
      const named = (await recheck(task, id)).map((fact) => ({ ...fact, playerId: erased ? '' : id, username: '' }));
      if (named.length > 0) found.push(named);
    }
    await logs.rest();
  }
  return { result: { $case: 'verification', value: { players, differences: found.flat(), truncated } } };
}
