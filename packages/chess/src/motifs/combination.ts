import { type Chess, type Color, type Square } from 'chessops';
import { castlingSide } from 'chessops/chess';
import { rookCastlesTo } from 'chessops/util';
import { WORTH } from '../hanging';
import { landingSquare } from '../moves/write-move';
import { capturedSquare, type Ply } from '../tactics/lines';

/** A cut line that wins material or mates. */
export interface Combination {
  start: Chess;
  /** The side that begins it, and wins by it. Its moves have the even indexes. */
  side: Color;
  plies: Ply[];
  /** The move that allowed it. A threat has none. */
  mistake?: Ply;
}

/** A capture in an exchange that the winner comes out of ahead. */
export interface Prize {
  index: number;
  ply: Ply;
  /** Where the captured piece stood. */
  square: Square;
  /** What that whole exchange wins. */
  gain: number;
  /** Whether the captured piece had just given itself up, by taking a cheaper one. */
  isDesperado: boolean;
}

/** An earlier move of the winner's, with where the prize and the piece that takes it stood after that move. */
export interface Step {
  index: number;
  ply: Ply;
  victim: Square;
  taker: Square;
}

/** Where the piece on a square after `now` plies stood after `then` plies. */
export function whereWas(plies: Ply[], square: Square, now: number, then: number): Square {
  return plies.slice(then, now).reduceRight((at, { before, move }) => {
    const castling = castlingSide(before, move);
    if (castling && at === rookCastlesTo(before.turn, castling)) return move.to;
    return at === landingSquare(before, move) ? move.from : at;
  }, square);
}

/** The winner's moves before a prize, the latest first, as far back as `moves`. */
export function stepsTo({ plies }: Combination, prize: Prize, moves: number): Step[] {
  const steps = plies.flatMap((ply, index) => {
    if (index % 2 || index >= prize.index || index < prize.index - 2 * moves) return [];
    const back = (square: Square) => whereWas(plies, square, prize.index, index + 1);
    return { index, ply, victim: back(prize.square), taker: back(prize.ply.move.from) };
  });
  return steps.reverse();
}

/** Whether the piece on `attacker` after a step wins the prize: it takes it, or makes it give itself up. */
export function isWonBy(attacker: Square, step: Step, prize: Prize): boolean {
  if (prize.isDesperado) return true;
  return step.taker === attacker && (step.victim === prize.square || prize.index === step.index + 2);
}

/** Whether the answer to a step is to give up the prize, which shows that the step's threat could not be met cheaply. */
export function isRansom({ plies }: Combination, step: Step, prize: Prize): boolean {
  return prize.index === step.index + 2 && plies[step.index + 1]?.move.to === prize.square;
}

/** How many of the winner's moves before `index` neither capture nor check. */
export function quietMovesBefore({ plies }: Combination, index: number): number {
  return plies.filter(({ captured, after }, place) => place < index && place % 2 === 0 && !captured && !after.isCheck())
    .length;
}

const valueOf = ({ captured, move }: Ply) =>
  (captured ? WORTH[captured] : 0) + (move.promotion ? WORTH[move.promotion] - WORTH.pawn : 0);

/** Runs of captures on one square. The mistake has the index -1. */
function exchangesIn({ plies, mistake, side }: Combination) {
  const exchanges: { captures: { index: number; ply: Ply }[]; gain: number }[] = [];
  for (const [place, ply] of [mistake, ...plies].entries()) {
    if (!ply || valueOf(ply) === 0) continue;
    const index = place - 1;
    let exchange = exchanges.at(-1);
    const last = exchange?.captures.at(-1);
    if (!exchange || last?.index !== index - 1 || last.ply.move.to !== ply.move.to) {
      exchanges.push((exchange = { captures: [], gain: 0 }));
    }
    exchange.captures.push({ index, ply });
    exchange.gain += ply.before.turn === side ? valueOf(ply) : -valueOf(ply);
  }
  return exchanges;
}

/** The captures that make the line's point, the greatest gain first. */
export function prizesOf(combination: Combination): Prize[] {
  const exchanges = exchangesIn(combination);
  const prizes = exchanges.flatMap(({ captures, gain }, place) => {
    const [first, previous] = [captures[0], exchanges[place - 1]];
    if (!first || gain <= 0) return [];
    // A capture that answers one of the same worth elsewhere only completes a trade.
    const isTrade = first.index > 0 && previous?.gain === -gain && previous.captures.at(-1)?.index === first.index - 1;
    return captures.flatMap(({ index, ply }) => {
      if (isTrade || index % 2 || !ply.captured) return [];
      const taken = index > first.index ? combination.plies[index - 1]?.captured : undefined;
      const isDesperado = taken !== undefined && WORTH[ply.captured] > WORTH[taken];
      return { index, ply, square: capturedSquare(ply), gain, isDesperado };
    });
  });
  // Once a piece is won, a greater gain later on is not what refutes the move.
  const rank = ({ gain }: Prize) => Math.min(gain, WORTH.knight);
  const best = Math.max(...prizes.map(rank));
  return prizes.filter((prize) => rank(prize) >= best - 1).sort((a, b) => rank(b) - rank(a));
}
