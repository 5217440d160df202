// Holds the exchange on each square against what the engine makes of the whole board.
import { afterPassing, allMoves, bestExchange, cutLine, WORTH } from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import { makeSquare, opposite, type Chess, type SquareName, type SquareSet } from 'chessops';
import { makeSan } from 'chessops/san';
import { questionFen } from '../../positions/game-positions';
import { chancesOf } from '../../tactics/confirm';

/** A piece that hangs by the exchange but cannot really be won, or the reverse. */
export interface Doubt {
  square: SquareName;
  /** The engine's uncut line, which begins by taking it. */
  line: string[];
}

export const NODES = { scan: 3_000, confirm: 24_000 };

/** Winning chances that differ by less are as good as each other. */
const CLOSE = 0.1;
/** Each of a side's captures gets fewer nodes as more are followed. */
const MOST_OTHERS = 4;

/** With one side given the move. */
async function judgeSide(engine: Engine, position: Chess, hanging: SquareSet, nodes: number) {
  const moves = allMoves(position).map((move) => ({ ...move, san: makeSan(position, move) }));
  const isCapture = ({ to }: { to: number }) => position.board[opposite(position.turn)].has(to);
  const captures = moves.filter((move) => isCapture(move) && (move.promotion ?? 'queen') === 'queen');
  let name = '';
  const search = async (among: typeof moves, lines: number) => {
    if (among.length === 0 || captures.length === 0) return [];
    const sans = among.map(({ san }) => san);
    const analysis = await engine.search({ fen: questionFen(position), nodes, lines, among: sans });
    name = analysis.engine;
    return analysis.lines;
  };

  const taught = captures.filter(({ from, to }) => hanging.has(to) && bestExchange(position, to).capturers[0] === from);
  const takings = await search(taught, taught.length);
  const others = await search(
    captures.filter(({ to }) => !hanging.has(to)),
    MOST_OTHERS,
  );
  const [quiet] = await search(
    moves.filter((move) => !isCapture(move)),
    1,
  );
  const declined = quiet ? chancesOf(quiet) : -1;
  const wins = (line: Variation) => {
    const { gain, mates } = cutLine(position, line.moves);
    return (gain > 0 || mates) && chancesOf(line) > declined - CLOSE;
  };

  const doubts = [...takings.filter((line) => !wins(line)), ...others.filter(wins)].flatMap(({ moves: line }) => {
    const capture = captures.find(({ san }) => san === line[0]);
    return capture ? { square: makeSquare(capture.to), line } : [];
  });
  const best = Math.max(declined, ...[...takings, ...others].map(chancesOf));
  // In a game that is won already, even a piece adds little to the chances.
  const pays = (line: Variation) =>
    chancesOf(line) > declined + CLOSE || cutLine(position, line.moves).gain >= WORTH.knight;
  const isClear =
    takings.every((line) => chancesOf(line) > best - CLOSE && pays(line)) &&
    others.every((line) => chancesOf(line) < declined + CLOSE);
  return { name, doubts, isClear };
}

/**
 * `isClear` asks for more than no doubts: taking each hanging piece is as good as any move and better than a quiet one,
 * and no other capture is. `engine` is empty if nothing can be taken, as no search is then needed.
 */
export async function findDoubts(engine: Engine, position: Chess, hanging: SquareSet, nodes = NODES.confirm) {
  const sides = [];
  for (const given of [position, afterPassing(position)]) {
    if (given) sides.push(await judgeSide(engine, given, hanging, nodes));
  }
  const doubts: Doubt[] = sides
    .flatMap((side) => side.doubts)
    .filter(({ square }, index, all) => all.findIndex((first) => first.square === square) === index);
  return {
    engine: sides.find(({ name }) => name)?.name ?? '',
    doubts,
    isClear: doubts.length === 0 && sides.every(({ isClear }) => isClear),
  };
}
