import { playLine, positionFromFen, winningChances } from '@chessdrills/chess';
import { shuffled, type Random } from '@chessdrills/drills';
import { candidatesIn } from '@chessdrills/drills/drills/safe/candidates';
import type { Engine } from '@chessdrills/engine';
import { opposite, type ByColor, type Chess } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';

const NODES = 8_000;
/** Short games keep the demo's first start quick. */
const PLIES = { careful: 12, fewest: 26, most: 46 };
/** In winning chances. The first three are what a move drops, and the others how a game stands. */
const CHANCES = { asGood: 0.06, oversight: 0.35, absurd: 1, lost: -0.7, open: 0.5, level: 0.3 };
const MOST_TRIED = 6;

async function choose(engine: Engine, position: Chess, slips: number, random: Random) {
  const fen = makeFen(position.toSetup());
  const { lines } = await engine.search({ fen, nodes: NODES, lines: 3 });
  const chances = winningChances(lines[0].score);
  const tempting =
    random() < (Math.abs(chances) < CHANCES.open ? slips : slips / 4) ? candidatesIn({ ply: 0, position }, []) : [];
  const tried = tempting.map(({ san, appeal }) => ({ san, pull: appeal * random() })).sort((a, b) => b.pull - a.pull);
  for (const { san } of tried.slice(0, MOST_TRIED)) {
    const [line] = (await engine.search({ fen, nodes: NODES / 4, among: [san] })).lines;
    const drop = chances - winningChances(line.score);
    if (drop >= CHANCES.oversight && drop < CHANCES.absurd) return { move: san, chances };
  }
  const isLevel = Math.abs(chances) < CHANCES.level;
  const good = lines.filter(({ score }) => isLevel && chances - winningChances(score) < CHANCES.asGood);
  return { move: (shuffled(good, random)[0] ?? lines[0]).moves[0], chances };
}

/** The engine plays both sides from an opening. `slips` is each side's chance of a careless move. */
export async function clubGame(engine: Engine, opening: string[], slips: ByColor<number>, random: Random) {
  const [start, moves] = [positionFromFen(INITIAL_FEN), [...opening]];
  for (;;) {
    const position = playLine(start, moves).at(-1)?.after ?? start;
    const { turn } = position;
    const { move, chances } = await choose(engine, position, moves.length < PLIES.careful ? 0 : slips[turn], random);
    // Nobody resigns before the blow has fallen.
    const resigns = moves.length >= PLIES.fewest && chances < CHANCES.lost && /[x+]/.test(moves.at(-1) ?? '');
    if (move && !resigns && moves.length < PLIES.most) moves.push(move);
    else return { moves, winner: Math.abs(chances) < CHANCES.level ? undefined : chances > 0 ? turn : opposite(turn) };
  }
}
