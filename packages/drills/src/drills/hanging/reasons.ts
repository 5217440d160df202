import { opposite, type Color, type Position, type Square } from 'chessops';
import { explainer, placed, type Explanation } from '../../explanations/explanation';
import type { PlayedCapture } from './exchange';
import { EXCHANGES } from './sentences';

type Reason = Explanation<keyof typeof EXCHANGES>;
const explain = explainer(EXCHANGES);

function whyUntaken(position: Position, square: Square, side: Color): Reason {
  const [from] = position.kingAttackers(square, side, position.board.occupied);
  if (from === undefined) return explain('exchange.unattacked', {});
  const attacker = placed(position.board, from);
  return explain(attacker.role === 'king' ? 'exchange.kingCannotTake' : 'exchange.attackerPinned', { attacker });
}

export function exchangeReasons(position: Position, square: Square, gain: number, captures: PlayedCapture[]): Reason[] {
  const piece = placed(position.board, square);
  const side = opposite(piece.color);
  const verdict = explain(gain > 0 ? 'exchange.hangs' : 'exchange.safe', { piece });
  if (captures.length === 0) return [verdict, whyUntaken(position, square, side)];

  const line = captures.map(({ san }) => san);
  const promotes = (index: number) => line[index]?.includes('=');
  // A new queen that is taken at once cost only its pawn.
  const taken = captures.map(({ victim: { color, role } }, index) => ({
    square: piece.square,
    color,
    role: promotes(index - 1) ? 'pawn' : role,
  }));
  const [won, lost] = [taken.filter(({ color }) => color !== side), taken.filter(({ color }) => color === side)];
  const outcome = lost.length === 0 ? 'free' : gain > 0 ? 'won' : gain < 0 ? 'lost' : 'even';
  // Nobody goes on with an exchange that lets a new queen stay, so that happens only at the first reply or sooner.
  const keepsQueen = promotes(line.length - 1) && (outcome === 'free' || outcome === 'lost');
  return [
    verdict,
    explain(keepsQueen ? `exchange.${outcome}WithPromotion` : `exchange.${outcome}`, { line, side, won, lost }),
  ];
}
