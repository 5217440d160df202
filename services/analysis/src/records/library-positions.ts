// The positions that a player sees in a library are its games without moves.
import type { ListedPosition } from '@chessdrills/contracts/analysis';
import { Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, gt } from 'drizzle-orm';
import { NAME_CHARACTERS } from '../domain/limits';
import { storable } from '../domain/text';
import { games, libraries, positions } from '../schema';
import { lockLibrary, noSuchLibrary } from './libraries';

const positionsIn = (libraryId: string) => and(eq(games.libraryId, libraryId), eq(games.moves, ''));

export const defaultName = (number: number) => `Position ${number}`;

/** One from a file may have the players of its game instead of a name. */
function nameOf(tags: Record<string, string>, number: number): string {
  const known = (...names: string[]) => names.map((name) => tags[name] ?? '').filter((text) => !/^[?-]*$/.test(text));
  return storable(known('White', 'Black').join(' – ') || (known('Event')[0] ?? defaultName(number)), NAME_CHARACTERS);
}

export function countPositions(db: Db, libraryId: string): Promise<number> {
  return db.$count(games, positionsIn(libraryId));
}

export async function listPositions(db: Db, libraryId: string, after: number, most: number): Promise<ListedPosition[]> {
  const rows = await db
    .select({ number: games.number, tags: games.tags, fen: games.startFen })
    .from(games)
    .where(and(positionsIn(libraryId), gt(games.number, after)))
    .orderBy(games.number)
    .limit(most);
  return rows.map(({ number, tags, fen }) => ({ number, fen, name: nameOf(tags, number) }));
}

/** Its number stays unused, as past answers name their game by it. */
export function removePosition(db: Db, libraryId: string, number: number): Promise<void> {
  return db.transaction(async (tx) => {
    const library = await lockLibrary(tx, libraryId);
    if (!library) throw noSuchLibrary();
    const isIt = and(eq(games.libraryId, libraryId), eq(games.number, number));
    const [game] = await tx.select({ moves: games.moves }).from(games).where(isIt);
    if (!game) return;
    if (game.moves) throw new Refusal('FAILED_PRECONDITION', 'NOT_A_POSITION', 'That is a game, not a position.');
    await tx.delete(games).where(isIt);

    const counts = { ...library.positions };
    const freed = await tx
      .delete(positions)
      .where(and(eq(positions.libraryId, libraryId), eq(positions.game, number)))
      .returning();
    // A draw needs ordinals without gaps, so the last of each kind takes the freed place.
    for (const { kind, ordinal } of freed.sort((a, b) => b.ordinal - a.ordinal)) {
      const last = (counts[kind] = (counts[kind] ?? 0) - 1);
      await tx
        .update(positions)
        .set({ ordinal })
        .where(and(eq(positions.libraryId, libraryId), eq(positions.kind, kind), eq(positions.ordinal, last)));
    }
    await tx
      .update(libraries)
      .set({ games: library.games - 1, removed: library.removed + 1, positions: counts })
      .where(eq(libraries.id, libraryId));
  });
}
