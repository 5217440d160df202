import { playLine, positionFromFen } from '@chessdrills/chess';
import { readGames, type Game } from '@chessdrills/chess/pgn';
import { reviewGame } from '@chessdrills/drills';
import { UciEngine, type Engine } from '@chessdrills/engine';
import { stockfishProcess } from '@chessdrills/engine/child-process';
import { makeFen } from 'chessops/fen';
import { createReadStream } from 'node:fs';
import { LIBRARY, millisOf, whole, type Benchmark } from './measure';

const GAMES = Number(process.env['BENCH_GAMES'] ?? 20);
const PLAIN_NODES = 30_000;

async function searchEveryPosition(engine: Engine, { startFen, moves }: Game): Promise<void> {
  const reached = playLine(positionFromFen(startFen), moves).map(({ after }) => makeFen(after.toSetup()));
  for (const fen of [startFen, ...reached]) await engine.search({ fen, nodes: PLAIN_NODES });
}

/** The two take turns, a game each, so that a change in the machine's speed falls on both. */
export const reviewCost: Benchmark = async () => {
  const engine = new UciEngine(stockfishProcess('dist/cli/stockfish.cjs'));
  let [games, ours, plain] = [0, 0, 0];
  try {
    for await (const record of readGames(createReadStream(LIBRARY))) {
      if (record.kind !== 'game') continue;
      plain += await millisOf(() => searchEveryPosition(engine, record.game));
      ours += await millisOf(() => reviewGame(engine, record.game));
      if (++games === GAMES) break;
    }
  } finally {
    engine.close();
  }
  return [
    {
      name: `Reviewing a game on one core, over ${games} games`,
      figures: `${whole(ours / games)} ms; ${whole(PLAIN_NODES)} nodes on every position ${whole(plain / games)} ms: ${(ours / plain).toFixed(2)}×`,
      target: 'at most 1×',
      met: ours <= plain,
    },
  ];
};
