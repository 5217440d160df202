import { readRepertoire, requireRoom, splitAdded } from '@chessdrills/drills';
import type { StoredRepertoire } from '@chessdrills/ui/practice-data/database';
import type { Repertoires } from '../openings/repertoires';
import type { Writing } from '../storage/writing';
import { pauses } from '../tasks/pause';
import type { ExportFile } from './export-file';

type Identity = Pick<StoredRepertoire, 'id' | 'origin'>;
type Addition = { id: string; add: Awaited<ReturnType<Repertoires['adding']>> };

export const isSameRepertoire = (one: Identity, other: Identity) =>
  one.id === other.id || (one.origin !== null && one.origin === other.origin);

/** The answers that another copy of the app has added to repertoires that this one has too. */
export async function answersIn(given: ExportFile['repertoires'], repertoires: Repertoires): Promise<Addition[]> {
  const additions: Addition[] = [];
  for (const own of await repertoires.all()) {
    const { colour } = own.book;
    const copy = given.find((other) => isSameRepertoire(own, other) && other.colour === colour);
    if (!copy || copy.pgn === own.pgn || splitAdded(copy.pgn).added.length === 0) continue;
    // Reading it checks the moves.
    const { pgn } = await readRepertoire(new TextEncoder().encode(copy.pgn), { colour, pause: pauses(), isOurs: true });
    additions.push({ id: own.id, add: await repertoires.adding(own, splitAdded(pgn).added) });
  }
  return additions;
}

/** Returns how many were new. */
export async function addAnswers(saving: Writing, additions: Addition[]): Promise<number> {
  if (additions.length === 0) return 0;
  const store = saving.objectStore('repertoires');
  const answersOf = ({ pgn }: { pgn: string }) => splitAdded(pgn).added.length;
  let added = 0;
  for (const { id, add } of additions) {
    const old = await store.get(id);
    if (!old) continue;
    const grown = { ...old, ...add(old) };
    added += Math.max(0, answersOf(grown) - answersOf(old));
    await store.put(grown);
  }
  requireRoom((await store.getAll()).map(({ book }) => book.positions.length));
  return added;
}
