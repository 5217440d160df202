import { DrillError } from '@chessdrills/drills';
import type { PracticeDatabase } from '@chessdrills/ui/practice-data/database';
import type { StoredSource } from '@chessdrills/ui/practice-data/own-games';
import { GAME_STORES, getGame, putGame, requireRoom } from '../games/game-records';
import { sourceIdOf, type WholeGame } from '../games/records';
import type { Writing } from '../storage/writing';
import { pauses } from '../tasks/pause';
import { checkedGame } from './check-game';
import { exportedGame, type ExportedSource } from './exported-games';
import { mergeGame } from './merge-game';

interface CheckedGames {
  sources: StoredSource[];
  games: WholeGame[];
}

export async function exportGames(database: PracticeDatabase): Promise<ExportedSource[]> {
  const reading = database.transaction(GAME_STORES);
  const sources = (await reading.objectStore('gameSources').getAll()).map(async ({ id, ...source }) => {
    const gameIds = await reading.objectStore('games').index('sourceId').getAllKeys(id);
    const games = await Promise.all(gameIds.map((gameId) => getGame(reading, gameId)));
    return { ...source, games: games.filter((game) => game !== undefined).map(exportedGame) };
  });
  return Promise.all(sources);
}

export async function checkGames(given: ExportedSource[], onProgress: (fraction: number) => void) {
  const checked: CheckedGames = { sources: [], games: [] };
  const [total, pause] = [given.flatMap(({ games }) => games).length, pauses()];
  for (const { games, ...source } of given) {
    const id = sourceIdOf(source.username);
    checked.sources.push({ ...source, id });
    for (const exported of games) {
      const [game, number] = [checkedGame(exported, id), checked.games.length + 1];
      if (!game) throw new DrillError('invalid', 'INVALID_FILE', `The file is damaged, at game ${number}.`);
      checked.games.push(game);
      onProgress(number / total);
      await pause();
    }
  }
  return checked;
}

/** It goes by what is stored at that moment, as a review may have ended since the file was read. */
export async function importGames(saving: Writing, { sources, games }: CheckedGames) {
  const added = { games: 0, reviews: 0, 'dropped cards': 0 };
  const used = new Set<string>();
  for (const given of games) {
    const merged = mergeGame(await getGame(saving, given.stored.id), given);
    if (!merged) continue;
    await putGame(saving, merged.game);
    added[merged.adds] += merged.count;
    used.add(merged.game.stored.sourceId);
  }
  requireRoom(await saving.objectStore('games').count());
  const store = saving.objectStore('gameSources');
  for (const source of sources) if (used.has(source.id) && !(await store.getKey(source.id))) await store.add(source);
  return added;
}
