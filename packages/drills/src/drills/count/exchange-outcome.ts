import { isCrowded } from '@chessdrills/chess';
import { opposite, parseSquare, type Position, type SquareName } from 'chessops';
import { explainer, type Explanation } from '../../explanations/explanation';
import { playExchange } from '../hanging/exchange';

/** Who wins the exchange on a square. They claim nothing of the rest of the board. `side` would capture first. */
export const OUTCOMES = {
  'count.exchangeWon': 'If {side} starts the exchange on {square}, {side} comes out ahead on that square: {line}.',
  'count.exchangeLost':
    'If {side} starts the exchange on {square}, {defender:side} comes out ahead on that square: {line}.',
  'count.exchangeEven': 'If {side} starts the exchange on {square}, it comes out even on that square: {line}.',
  'count.noExchange': '{side} has no legal capture on {square}, so there is no exchange.',
  'count.exchangeInCheck':
    '{defender:side} is in check and has the move, so {side} cannot start an exchange on {square} now.',
  'count.exchangeCrowded': 'Too many pieces bear on one square here to work out the exchange on {square}.',
} as const;
const explain = explainer(OUTCOMES);

/** Undefined for an empty square or a king's. */
export function exchangeOutcome(
  position: Position,
  square: SquareName,
): Explanation<keyof typeof OUTCOMES> | undefined {
  const piece = position.board.get(parseSquare(square));
  if (!piece || piece.role === 'king') return undefined;
  const slots = { square, defender: piece.color, side: opposite(piece.color) };
  // The side in check has the move, so its own captures need no supposing.
  if (position.isCheck() && piece.color === position.turn) return explain('count.exchangeInCheck', slots);
  if (isCrowded(position)) return explain('count.exchangeCrowded', slots);
  const { gain, captures } = playExchange(position, parseSquare(square));
  if (captures.length === 0) return explain('count.noExchange', slots);
  const outcome = gain > 0 ? 'Won' : gain < 0 ? 'Lost' : 'Even';
  return explain(`count.exchange${outcome}`, { ...slots, line: captures.map(({ san }) => san) });
}
