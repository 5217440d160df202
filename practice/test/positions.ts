import { readGames } from '@chessdrills/chess/pgn';
import { readShipped } from '@chessdrills/drills';
import { readFileSync } from 'node:fs';
import { asSample, checkerOf } from '../src/libraries/checked-games';
import { choosePosition } from '../src/libraries/choose-position';
import { sampleGames } from '../src/libraries/sample-games';

/** A few hundred games are enough, and quicker to choose from. They come without their moves. */
function shippedFor({ name, version }) {
  const text = readFileSync(new URL(`../../data/checked/${name}.jsonl`, import.meta.url), 'utf8');
  return asSample([...readShipped(text, version).values()].slice(0, 300).map((found) => ({ found })));
}

/** A `take` with no storage and no engine: from a sample of these games, or from the shipped positions. */
export async function takerFrom(pgn: string, random) {
  const sample = await sampleGames(readGames([new TextEncoder().encode(pgn)]), random);
  const shipped = {};
  return async (pool) => {
    const checker = checkerOf(pool);
    const from = checker ? (shipped[checker.name] ??= shippedFor(checker)) : sample;
    const { game, ply, ...position } = choosePosition(from, pool, [], random).position;
    return { ...position, game: from.games[game], source: { libraryId: 'bundled', game, ply } };
  };
}
