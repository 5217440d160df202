// Runs in the build. It gives the files that libraries/shipped-games.ts reads.
import { readGames } from '@chessdrills/chess/pgn';
import { CHECKERS, gameKey, readShipped } from '@chessdrills/drills';
import type { KeptGame } from '@chessdrills/ui/practice-data/database';

/** Each drill's checked positions, and the games that gave any, so that showing one does not take reading them all. */
export async function checkedFiles(archive: Uint8Array, read: (name: string) => string) {
  const files = new Map<string, string>();
  const wanted = new Set<string>();
  for (const { name, version } of CHECKERS) {
    const text = read(`${name}.jsonl`);
    files.set(`${name}.jsonl`, text);
    for (const [key, found] of readShipped(text, version)) if (found.length > 0) wanted.add(key);
  }
  const games: Record<string, KeptGame> = {};
  for await (const record of readGames([archive])) {
    if (record.kind !== 'game' || !wanted.has(gameKey(record.game))) continue;
    const { tags, startFen, moves } = record.game;
    games[gameKey(record.game)] ??= { tags: Object.fromEntries(tags), startFen, moves };
  }
  return files.set('games.json', JSON.stringify(games));
}
