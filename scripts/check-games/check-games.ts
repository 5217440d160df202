import { readGames, type Game } from '@chessdrills/chess/pgn';
import { gameKey, readShipped, seededRandom, shuffled, type CheckedGame, type Checker } from '@chessdrills/drills';
import type { Engine } from '@chessdrills/engine';
import { appendFileSync, createReadStream, existsSync, readFileSync, writeFileSync } from 'node:fs';

/** The bundled games in a fixed order that mixes their years and players. */
export async function bundledGames(): Promise<Game[]> {
  const games = [];
  for await (const record of readGames(createReadStream('data/games.zip'))) {
    if (record.kind === 'game') games.push(record.game);
  }
  return shuffled(games, seededRandom(1));
}

const lineOf = (checked: CheckedGame) => `${JSON.stringify(checked)}\n`;

/** Adds games to a file until it has `wanted` positions. However often it is stopped, the file comes out the same. */
export async function checkGames(file: string, checker: Checker, games: Game[], engine: Engine, wanted: number) {
  const { name, version } = checker;
  // A stop may have cut the last line short, and an earlier checker's lines are of no use.
  const written = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const done = readShipped(written.slice(0, written.lastIndexOf('\n') + 1), version);
  writeFileSync(file, [...done].map(([game, found]) => lineOf({ game, version, found })).join(''));

  let count = [...done.values()].flat().length;
  for (const [index, game] of games.entries()) {
    if (count >= wanted) break;
    if (done.has(gameKey(game))) continue;
    const found = await checker.check(game, engine, seededRandom(index));
    appendFileSync(file, lineOf({ game: gameKey(game), version, found }));
    count += found.length;
    if (index % 50 === 0) console.log(`${name}: ${count} of ${wanted} positions, from ${index + 1} games`);
  }
  return count;
}
