import { readGames } from '@chessdrills/chess/pgn';
import { Readable } from 'node:stream';
import { oneMasterGameIn } from '../../chess/test/master-games';

/** Every `step`th game of the bundled library. */
export async function bundledGames(step) {
  const games = [];
  for await (const record of readGames(Readable.from([Buffer.from(oneMasterGameIn(step))]))) {
    if (record.kind === 'game') games.push(record.game);
  }
  return games;
}
