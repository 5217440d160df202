import type { AnalysisServiceImplementation, DrawPositionsRequest } from '@chessdrills/contracts/analysis';
import type { Pool } from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, type Called, type Db } from '@chessdrills/runtime';
import { and, eq, or } from 'drizzle-orm';
import { drawPositionId, type PositionId } from '../domain/draw';
import { gameOf, mainLines } from '../records/games';
import { librariesFor, notRetired, revisionOf } from '../records/in-play';
import { findLibrary } from '../records/libraries';
import { positions, retiredPositions, type Library } from '../schema';

const MOST_POSITIONS = 500;

const keyOf = ({ libraryId, kind, ordinal }: PositionId) => `${libraryId} ${kind} ${ordinal}`;
const isPrivate = (sources: Library[]) => sources.some(({ ownerId }) => ownerId);

/** In the order drawn: the database's own order would group the questions by kind. */
async function drawPositions(db: Db, sources: Library[], shares: Pool['shares'], count: number) {
  const ids = Array.from({ length: count }).flatMap(() => drawPositionId(sources, shares, Math.random) ?? []);
  if (ids.length === 0) return [];
  const isAt = ({ libraryId, kind, ordinal }: PositionId) =>
    and(eq(positions.libraryId, libraryId), eq(positions.kind, kind), eq(positions.ordinal, ordinal));
  const rows = await db
    .select()
    .from(positions)
    .where(and(or(...ids.map(isAt)), notRetired(db)));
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

export function analysisRpc(db: Db): AnalysisServiceImplementation<Called> {
  return {
    async drawPositions(request, call) {
      const { shares, neededKinds, count, withGames } = request;
      if (count < 1 || count > MOST_POSITIONS) throw invalid('INVALID_COUNT', `Draw 1 to ${MOST_POSITIONS} positions.`);
      // Read first, so that a change during the draw makes the positions stale.
      const revision = await revisionOf(db);
      const sources = await sourcesFor(db, request, call);
      const suits = neededKinds.every((kind) => sources.some(({ positions }) => positions[kind]));
      const drawn = suits ? await drawPositions(db, sources, shares, count) : [];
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
      };
    },

    async getRevision({ knownRevision }) {
      // Read first, so that a change in between makes the caller ask again.
      const revision = await revisionOf(db);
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
