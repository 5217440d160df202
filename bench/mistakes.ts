// Makes cards from a player's games, and holds every move that they mark against another engine.
import { DROPS, winningChances } from '@chessdrills/chess';
import { readGames } from '@chessdrills/chess/pgn';
import { findCards, gamesOfPlayer, mistakesBy, playersIn, reviewGame, type MistakeCard } from '@chessdrills/drills';
import { UciEngine, type Engine } from '@chessdrills/engine';
import { childProcess, stockfishProcess } from '@chessdrills/engine/child-process';
import { createReadStream } from 'node:fs';
import { whole, type Benchmark, type Result } from './measure';
import { REFEREE } from './referee';

const FILE = process.env['BENCH_OWN_GAMES'] ?? 'data/demo-games.pgn';
const GAMES = Number(process.env['BENCH_GAMES'] ?? 20);
const NODES_A_MOVE = 40_000;
const MOST_WRONGLY_MARKED = 0.01;

const percent = (part: number, all: number) => `${((100 * part) / all).toFixed(1)}%`;

async function makeCards(engine: Engine): Promise<[MistakeCard[], Result]> {
  const { players } = await playersIn(readGames(createReadStream(FILE)));
  const { games } = await gamesOfPlayer(readGames(createReadStream(FILE)), { player: players[0]?.name }, GAMES);
  const [nodes, cards] = [{ review: 0, cards: 0 }, [] as MistakeCard[]];
  const counting = (part: keyof typeof nodes): Engine => ({
    search(search) {
      nodes[part] += search.nodes;
      return engine.search(search);
    },
  });
  let mistakes = 0;
  for (const { game, side } of games) {
    const review = await reviewGame(counting('review'), game);
    mistakes += mistakesBy(review, side).length;
    cards.push(...(await findCards(counting('cards'), { game, review, side })).map(({ card }) => card));
  }
  const figures =
    `${cards.length} of ${mistakes} mistakes, ${cards.filter(({ asSafe }) => asSafe).length} of them also as safe; ` +
    `${whole(nodes.cards / games.length)} nodes a game, against ${whole(nodes.review / games.length)} for the review`;
  const name = `Cards from ${games.length} games`;
  return [cards, { name, figures, target: 'fewer nodes than the review', met: nodes.cards < nodes.review }];
}

async function refereeCards(cards: MistakeCard[], referee: Engine): Promise<Result> {
  const counts = { moves: 0, holding: 0, between: 0, blunders: 0, taught: 0 };
  for (const { fen, holds, playable, failures } of cards) {
    const legal = holds.length + playable.length + failures.length;
    const { lines } = await referee.search({ fen, nodes: NODES_A_MOVE * legal, lines: legal });
    counts.moves += legal;
    for (const { score, moves } of lines) {
      const [drop, [move = '']] = [winningChances(lines[0].score) - winningChances(score), moves];
      const isAccepted = holds.includes(move) || playable.includes(move);
      const isTaught = move === holds[0];
      if (isAccepted ? drop < (isTaught ? DROPS.mistake : DROPS.blunder) : drop >= DROPS.mistake) continue;
      counts[isTaught ? 'taught' : isAccepted ? 'blunders' : drop < DROPS.holds ? 'holding' : 'between']++;
      console.log(
        `  ${fen}: ${move} is marked ${isTaught ? 'best' : isAccepted ? 'right' : 'wrong'}, and drops ${drop.toFixed(2)}`,
      );
    }
  }
  const { moves, holding, between, blunders, taught } = counts;
  const wrongly = holding + between + blunders + taught;
  return {
    name: 'Their moves, before the referee',
    figures:
      `${percent(wrongly, moves)} of ${whole(moves)} wrongly marked: ${holding} that hold and ${between} inaccuracies ` +
      `as wrong, and ${blunders} blunders as right; ${taught} cards teach a mistake`,
    target: `at most ${100 * MOST_WRONGLY_MARKED}%, with none that holds, and no mistake taught`,
    met: wrongly <= MOST_WRONGLY_MARKED * moves && holding + taught === 0,
  };
}

export const mistakes: Benchmark = async () => {
  const engine = new UciEngine(stockfishProcess('dist/cli/stockfish.cjs'));
  const referee = new UciEngine(childProcess(REFEREE));
  try {
    const [cards, made] = await makeCards(engine);
    return [made, await refereeCards(cards, referee)];
  } finally {
    engine.close();
    referee.close();
  }
};
