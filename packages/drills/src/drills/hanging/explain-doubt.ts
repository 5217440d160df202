import { afterPassing, cutLine, playLine, positionFromFen } from '@chessdrills/chess';
import { makeSquare, parseSquare, type Chess } from 'chessops';
import { inEnglish } from '../../explanations/english';
import { explainer, placed } from '../../explanations/explanation';
import { explainRefutation } from '../../judging/explain-refutation';
import { questionFen } from '../../positions/game-positions';
import type { Doubt } from './doubts';
import type { PieceExchange } from './schemas';
import { DOUBTS } from './sentences';

const explain = explainer(DOUBTS);
/** As much of a line as is shown where it wins nothing. */
const SHOWN_PLIES = 4;

function saying(...explanations: ReturnType<typeof explain<keyof typeof DOUBTS>>[]) {
  return { reason: inEnglish(DOUBTS, explanations), explanations };
}

/** The sentences, and the line that they speak of. */
function account(start: Chess, { square, line: whole }: Doubt, hangs: boolean) {
  const [piece, [move = '', ...rest]] = [placed(start.board, parseSquare(square)), whole];
  if (!hangs) {
    const line = cutLine(start, whole).plies.map(({ san }) => san);
    return { line, ...saying(explain('doubt.tactic', { piece, line })) };
  }
  const [taking] = playLine(start, [move]);
  const punished = taking && cutLine(taking.after, rest, start.board);
  if (!punished?.plies.length) {
    const line = whole.slice(0, SHOWN_PLIES);
    return { line, ...saying(explain('doubt.gainsNothing', { piece, line })) };
  }
  const [trap, why] = [
    saying(explain('doubt.trap', { piece, move })),
    explainRefutation({ fen: questionFen(start), move, line: rest }),
  ];
  return {
    line: [move, ...why.line],
    reason: `${trap.reason} ${why.reason}`,
    explanations: [...trap.explanations, ...why.explanations],
  };
}

/** What the engine has against the exchange on a square. `hangs` is what the exchange says. */
export function explainDoubt(
  fen: string,
  doubt: Doubt,
  hangs: boolean,
): Pick<PieceExchange, 'doubt' | 'reason' | 'explanations'> {
  const position = positionFromFen(fen);
  const isOwn = position.board[position.turn].has(parseSquare(doubt.square));
  const start = (isOwn && afterPassing(position)) || position;
  const { line, reason, explanations } = account(start, doubt, hangs);
  const moves = playLine(start, line).map(({ move, san, after }) => ({
    from: makeSquare(move.from),
    to: makeSquare(move.to),
    san,
    fen: questionFen(after),
  }));
  return { doubt: { kind: hangs ? 'trap' : 'tactic', moves }, reason, explanations };
}
