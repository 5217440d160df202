import type { AnalysisServiceImplementation, DrawPositionsRequest } from '@chessdrills/contracts/analysis';
import { CHECKERS, type Pool } from '@chessdrills/drills';
import {
  asPlayer,
  invalid,
  Refusal,
  withTimeout,
  type Called,
  type Db,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, sql } from 'drizzle-orm';
import { demandGames } from '../checking/demand';
import { askablePositions } from '../domain/checks';
import { drawPositionId, type LibrarySizes, type PositionId } from '../domain/draw';
import { gameOf, mainLines } from '../records/games';
import { librariesFor, notRetired, revisionAfter, revisionOf } from '../records/in-play';
import { findLibrary } from '../records/libraries';
import { positions, retiredPositions, type Library } from '../schema';

const MOST_POSITIONS = 500;
/**
 * How many further games a draw has the engine check, so that positions are found a little faster than they are asked.
 * A draw from a chosen library serves one question, and any other serves as many as it has positions.
 */
const furtherGames = ({ libraryId, count }: DrawPositionsRequest) => (libraryId ? 2 : Math.ceil(count / 2));

const keyOf = ({ libraryId, kind, ordinal }: PositionId) => `${libraryId} ${kind} ${ordinal}`;
const isPrivate = (sources: Library[]) => sources.some(({ ownerId }) => ownerId);

/** In the order drawn: the database's own order would group the questions by kind. */
async function drawPositions(db: Db, sources: LibrarySizes[], shares: Pool['shares'], count: number) {
  const ids = Array.from({ length: count }).flatMap(() => drawPositionId(sources, shares, Math.random) ?? []);
  if (ids.length === 0) return [];
  const all = (key: keyof PositionId) => sql.param(ids.map((id) => id[key]));
  const drawn = sql`unnest(${all('libraryId')}::text[], ${all('kind')}::text[], ${all('ordinal')}::int[]) as drawn(library, kind, ordinal)`;
  const isDrawn = sql`(${positions.libraryId}, ${positions.kind}, ${positions.ordinal}) = (drawn.library, drawn.kind, drawn.ordinal)`;
  // The limit makes it one look-up by key for each. Left to choose, the planner may scan a whole library.
  const found = db
    .select()
    .from(positions)
    .where(and(isDrawn, notRetired(db)))
    .limit(1)
    .as('found');
  const { libraryId, kind, ordinal, game, ply, fen, payload } = found;
  const rows = await db
    .select({ libraryId, kind, ordinal, game, ply, fen, payload })
    .from(drawn)
    .crossJoinLateral(found);
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return ids.flatMap((id) => byKey.get(keyOf(id)) ?? []);
}

async function sourcesFor(db: Db, { ranked, libraryId }: DrawPositionsRequest, call: Called): Promise<Library[]> {
  if (!libraryId) return librariesFor(db, ranked ? 'ranked' : 'published');
  const { id } = asPlayer(call);
  if (ranked) throw invalid('LIBRARY_NOT_RANKED', 'A library of your choice is for practice, not a list.');
  const library = await findLibrary(db, libraryId);
  if (library?.state === 'ready' && (library.published || library.ownerId === id)) return [library];
  throw new Refusal('NOT_FOUND', 'LIBRARY_NOT_FOUND', 'This library is not there to practise on. Choose another.');
}

export function analysisRpc(
  context: Pick<ServiceContext, 'db' | 'jobs' | 'background'>,
  checkers = CHECKERS,
): AnalysisServiceImplementation<Called> {
  const { db } = context;
  return {
    async drawPositions(request, call) {
      const { shares, neededKinds, count, withGames } = request;
      if (count < 1 || count > MOST_POSITIONS) throw invalid('INVALID_COUNT', `Draw 1 to ${MOST_POSITIONS} positions.`);
      // Read first, so that a change during the draw makes the positions stale.
      const revision = await revisionOf(db);
      const sources = await sourcesFor(db, request, call);
      const sizes = sources.map((library) => ({ id: library.id, positions: askablePositions(library, checkers) }));
      const suits = neededKinds.every((kind) => sizes.some(({ positions }) => positions[kind]));
      const checker = checkers.find(({ kinds }) => kinds.some((kind) => shares[kind]));
      // During an upgrade, an earlier version's finder may still add positions, which have no payload.
      const drawn = (suits ? await drawPositions(db, sizes, shares, count) : []).filter(
        ({ payload }) => !checker || payload !== null,
      );
      const lines = withGames ? await mainLines(db, drawn) : [];
      return {
        positions: drawn.map(({ fen, kind, libraryId, game, ply, payload }) => ({
          fen,
          kind,
          payloadJson: payload === null ? '' : JSON.stringify(payload),
          source: { libraryId, game, ply },
          game: lines.find((line) => line.libraryId === libraryId && line.number === game),
        })),
        revision,
        isPrivate: isPrivate(sources),
        checking: checker && (await demandGames(context, sources, checker, furtherGames(request))),
      };
    },

    async getRevision({ knownRevision, waitMillis }, { signal }) {
      // Read first, so that a change in between makes the caller ask again.
      const revision = await (waitMillis > 0
        ? withTimeout(waitMillis, [signal, context.background.signal], (end) => revisionAfter(db, knownRevision, end))
        : revisionOf(db));
      const retired = revision === knownRevision ? [] : await db.select().from(retiredPositions);
      return { revision, retiredFens: retired.flatMap(({ fen, seenAs }) => (seenAs ? [fen, seenAs] : fen)) };
    },

    async getGame({ source }, { caller }) {
      const library = source && (await findLibrary(db, source.libraryId));
      if (!library || (library.ownerId && library.ownerId !== caller?.id)) {
        throw new Refusal('NOT_FOUND', 'LIBRARY_GONE', 'The library that this game came from has been deleted.');
      }
      return { game: (await gameOf(db, library, source.game)).game };
    },
  };
}
