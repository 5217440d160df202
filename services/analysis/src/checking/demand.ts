import type { CheckProgress } from '@chessdrills/contracts/analysis';
import type { Checker } from '@chessdrills/drills';
import type { ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { checkOf, gamesUnchecked, withDemand } from '../domain/checks';
import { lockLibrary } from '../records/libraries';
import { libraries, type Library } from '../schema';
import { CHECK_JOB } from './job';

/**
 * Asks for further games of one of the libraries, which take turns, so that a draw costs the same however many there
 * are. Returns how far those that are unfinished have got, or nothing if every game is checked.
 */
export async function demandGames(
  { db, jobs }: Pick<ServiceContext, 'db' | 'jobs'>,
  sources: Library[],
  checker: Checker,
  furtherGames: number,
): Promise<CheckProgress | undefined> {
  const wanted = (library: Library) => checkOf(library, checker)?.wanted ?? 0;
  const unfinished = sources.filter((library) => gamesUnchecked(library, checker) > 0);
  const [next] = unfinished.sort((a, b) => wanted(a) - wanted(b));
  if (!next) return undefined;

  await db.transaction(async (tx) => {
    const library = await lockLibrary(tx, next.id);
    const check = library && checkOf(library, checker);
    if (!check) return;
    const raised = withDemand(library, check, furtherGames);
    const checks = { ...library.checks, [checker.name]: raised };
    if (raised.wanted > check.wanted) await tx.update(libraries).set({ checks }).where(eq(libraries.id, library.id));
    await jobs().add(tx, { kind: CHECK_JOB, key: library.id, ownerId: library.ownerId });
  });
  const sum = (count: (library: Library) => number) => unfinished.reduce((total, library) => total + count(library), 0);
  const games = sum((library) => library.games);
  return { games, checkedGames: games - sum((library) => gamesUnchecked(library, checker)) };
}
