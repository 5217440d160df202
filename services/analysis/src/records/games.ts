import type { Game, GameHeading, SearchGamesRequest } from '@chessdrills/contracts/analysis';
import { searchWords } from '@chessdrills/drills';
import { Refusal, type Db } from '@chessdrills/runtime';
import { and, between, eq, gt, like, or, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { lastNumber } from '../domain/batch';
import { HEADING_CHARACTERS, movesOf, pgnOf } from '../domain/stored-game';
import { storable } from '../domain/text';
import { games, type Library } from '../schema';
import { paced } from './paced';

/** A search reads this many games at a time, so that a rare name in a large library stalls nobody. */
const SEARCH_STEP = 2_000;
/** After this long, a page of a search returns with what it has. */
const SEARCH_MILLIS = 3_000;
const GAMES_AN_EXPORT_PAGE = 200;
const CHARACTERS_A_PAGE = 300_000;
const ECO_START = /^[A-E]\d{0,2}$/;

const numbered = (library: Library, first: number, last: number) =>
  and(eq(games.libraryId, library.id), between(games.number, first, last));

export async function gameOf(db: Db, library: Library, number: number) {
  const [row] =
    number <= lastNumber(library)
      ? await db
          .select()
          .from(games)
          .where(numbered(library, number, number))
      : [];
  if (!row) throw new Refusal('NOT_FOUND', 'GAME_NOT_FOUND', 'The library has no such game.');
  const game: Game = { tags: row.tags, startFen: row.startFen, moves: movesOf(row) };
  return { game, eco: row.eco, opening: row.opening };
}

/** The main lines of some games, in no order. */
export async function mainLines(db: Db, wanted: { libraryId: string; game: number }[]) {
  if (wanted.length === 0) return [];
  const rows = await db
    .select({ libraryId: games.libraryId, number: games.number, startFen: games.startFen, moves: games.moves })
    .from(games)
    .where(or(...wanted.map(({ libraryId, game }) => and(eq(games.libraryId, libraryId), eq(games.number, game)))));
  return rows.map((row) => ({ ...row, moves: movesOf(row) }));
}

/** The main line of the first game after a number. */
export async function mainLineAfter(db: Db, libraryId: string, after: number) {
  const [row] = await db
    .select({ number: games.number, startFen: games.startFen, moves: games.moves })
    .from(games)
    .where(and(eq(games.libraryId, libraryId), gt(games.number, after)))
    .orderBy(games.number)
    .limit(1);
  return row && { ...row, moves: movesOf(row) };
}

/** Words hold only letters and digits, so none is a pattern. */
function hasWords(column: PgColumn, typed: string): SQL | undefined {
  if (!typed.trim()) return undefined;
  return and(...searchWords(storable(typed, 100)).map((word) => like(column, `%${word}%`))) ?? sql`false`;
}

function matching({ player, opening, year, result }: SearchGamesRequest): SQL | undefined {
  const code = opening.trim().toUpperCase();
  return and(
    hasWords(games.playerWords, player),
    ECO_START.test(code) ? like(games.eco, `${code}%`) : hasWords(games.openingWords, opening),
    year === undefined ? undefined : eq(games.year, Math.min(year, 10_000)),
    result ? eq(games.result, storable(result)) : undefined,
  );
}

const tag = (name: string) => sql<string>`coalesce(left(${games.tags} ->> ${name}::text, ${HEADING_CHARACTERS}), '')`;

/** Up to `size` of the games after a number that match, and the number to go on after unless none is left. */
export async function searchGames(
  db: Db,
  library: Library,
  search: SearchGamesRequest,
  { after, size, signal }: { after: number; size: number; signal: AbortSignal },
): Promise<{ found: GameHeading[]; last?: number }> {
  const { number, year, result, eco, opening } = games;
  const heading = { number, white: tag('White'), black: tag('Black'), event: tag('Event'), year, result, eco, opening };
  const found: GameHeading[] = [];
  const end = performance.now() + SEARCH_MILLIS;
  for (let start = after; start < lastNumber(library); start += SEARCH_STEP) {
    if (performance.now() > end) return { found, last: start };
    signal.throwIfAborted();
    const rows = await paced(() =>
      db
        .select(heading)
        .from(games)
        .where(and(numbered(library, start + 1, start + SEARCH_STEP), matching(search)))
        .orderBy(games.number)
        .limit(size + 1 - found.length),
    );
    found.push(...rows.map((row) => ({ ...row, year: row.year ?? undefined })));
    const next = found[size];
    if (next) return { found: found.slice(0, size), last: next.number - 1 };
  }
  return { found };
}

/** A page of whole games, and the number to go on after. Removed positions leave gaps, perhaps of a whole page. */
export async function gamesAfter(db: Db, library: Library, after: number, most: number) {
  const end = Math.min(after + most, lastNumber(library));
  const sizes = await db
    .select({ number: games.number, characters: games.characters })
    .from(games)
    .where(numbered(library, after + 1, end))
    .orderBy(games.number);
  let total = 0;
  const fitting = sizes.filter(({ characters }) => (total += characters) <= CHARACTERS_A_PAGE);
  const last = (fitting.at(-1) ?? sizes[0])?.number ?? end;
  const rows = await db
    .select()
    .from(games)
    .where(numbered(library, after + 1, last))
    .orderBy(games.number);
  return { rows, last };
}

/** The next games as PGN, and the number of the last of them unless it ends the library. */
export async function exportGames(db: Db, library: Library, after: number): Promise<{ pgn: string; last?: number }> {
  const { rows, last } = await gamesAfter(db, library, after, GAMES_AN_EXPORT_PAGE);
  return { pgn: rows.map(pgnOf).join(''), last: last < lastNumber(library) ? last : undefined };
}
