import { present } from '@chessdrills/contracts/present';
import { REVIEW_LIMITS } from '@chessdrills/drills';
import { Refusal, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, ne } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { gameSources, type SourceRow } from '../my-games/schema';
import { noSuchSource, ownSource } from '../my-games/sources';
import { lockPlayer } from '../records/libraries';
import { NEW_CURSOR } from './fetch/cursor';
import { lockSource, startFetch } from './fetch/queue';
import { refusalFor, type GameSite } from './problems';

const FIRST_WORD_MILLIS = 3_000;

/** Starts from the newest game: at once, or after the fetch that is under way. */
async function fetchAgain(tx: Db, context: ServiceContext, source: SourceRow): Promise<SourceRow> {
  if (source.state === 'fetching') {
    const asked = { cursor: { ...(source.cursor ?? NEW_CURSOR), isAskedAgain: true } };
    await tx.update(gameSources).set(asked).where(eq(gameSources.id, source.id));
    return source;
  }
  const cursor = source.cursor && { ...source.cursor, place: undefined, failures: 0, isAskedAgain: false };
  return startFetch(tx, context, source, { cursor, problem: null, activeAt: new Date(context.clock()) });
}

/** Adds the name if the player does not have it, and starts its fetch. */
export function addName(
  context: ServiceContext,
  playerId: string,
  site: GameSite,
  username: string,
): Promise<SourceRow> {
  return context.db.transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const isName = and(eq(gameSources.playerId, playerId), ne(gameSources.site, 'file'));
    const names = await tx.select().from(gameSources).where(isName).for('update');
    const usernameKey = username.toLowerCase();
    const known = names.find((other) => other.site === site && other.usernameKey === usernameKey);
    if (known) return fetchAgain(tx, context, known);
    if (names.length >= REVIEW_LIMITS.names) {
      const message = `You can have ${REVIEW_LIMITS.names} names on lichess and chess.com. Remove one to add another.`;
      throw new Refusal('FAILED_PRECONDITION', 'TOO_MANY_NAMES', message);
    }
    const createdAt = new Date(context.clock());
    const values = { id: randomUUID(), playerId, site, username, usernameKey, createdAt, state: 'idle' as const };
    const [source] = await tx.insert(gameSources).values(values).returning();
    return fetchAgain(tx, context, present(source));
  });
}

export function fetchNewGames(context: ServiceContext, playerId: string, id: string): Promise<SourceRow> {
  return context.db.transaction(async (tx) => {
    const source = await lockSource(tx, (await ownSource(tx, playerId, id)).id);
    if (!source) throw noSuchSource();
    if (source.site !== 'file') return fetchAgain(tx, context, source);
    throw new Refusal(
      'FAILED_PRECONDITION',
      'NOT_FETCHABLE',
      'These games came from a file. Add a newer file instead.',
    );
  });
}

const isUnheardOf = ({ fetchedAt, cursor }: SourceRow) => !fetchedAt && !cursor?.place && !cursor?.first?.met;

/** Waits a little for what the site says of a new name. One that it does not have is refused, and removed. */
export async function afterFirstWord({ db }: ServiceContext, site: GameSite, added: SourceRow): Promise<SourceRow> {
  const end = performance.now() + FIRST_WORD_MILLIS;
  const isIt = eq(gameSources.id, added.id);
  let source = added;
  for (let millis = 25; source.state === 'fetching' && isUnheardOf(source) && performance.now() < end; millis += 25) {
    await setTimeout(millis);
    // If it is gone, the same request from another tab has been refused.
    const [latest] = await db.select().from(gameSources).where(isIt);
    if (!latest) throw noSuchSource();
    source = latest;
  }
  const { problem } = source;
  if (!isUnheardOf(source) || (problem !== 'UNKNOWN_NAME' && problem !== 'ACCOUNT_CLOSED')) return source;
  await db.delete(gameSources).where(and(isIt, eq(gameSources.state, 'idle'), eq(gameSources.problem, problem)));
  throw refusalFor(problem, site, source.username);
}
