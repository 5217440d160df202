import { cutLine, playLine, positionFromFen } from '@chessdrills/chess';
import type { Chess } from 'chessops';
import { balanceOf } from '../judging/balance';
import { placed, type PlacedPiece } from '../explanations/explanation';
import type { PlayedGame } from './played-game';
import type { StoredMistake } from './review-game';

export const PHASES = ['opening', 'middlegame', 'endgame'] as const;
export type Phase = (typeof PHASES)[number];

const OPENING_MOVES = 10;
/** Kings and pawns are not counted, as on lichess. */
const PIECES = { endgame: 6, middlegame: 10 };
/** The clock is nearly out below this share of the starting time, and this many seconds. */
const SHORT_OF_TIME = { share: 0.1, seconds: 60 };

export function phaseOf({ board, fullmoves }: Chess): Phase {
  const pieces = board.occupied.diff(board.pawn).diff(board.king).size();
  if (pieces <= PIECES.endgame) return 'endgame';
  return pieces > PIECES.middlegame && fullmoves <= OPENING_MOVES ? 'opening' : 'middlegame';
}

/** `ply` counts from 1. The first clocks stand for the starting time, which a file's tags may not give. */
export function isShortOfTime({ clocks }: PlayedGame, ply: number): boolean {
  const limit = Math.min(SHORT_OF_TIME.seconds, SHORT_OF_TIME.share * Math.max(...clocks.slice(0, 2)));
  return (clocks[ply - 1] ?? Infinity) < limit;
}

/** The king that is mated, or else the most valuable piece that is lost, or that a missed win would have taken. */
export function pieceAtStake({ fen, move, bestLine, refutation }: StoredMistake): PlacedPiece | undefined {
  const isMissed = refutation.motifs[0] === 'missed';
  const start = positionFromFen(fen);
  const plies = isMissed ? cutLine(start, bestLine).plies : playLine(start, [move, ...refutation.line]);
  const [winner, end] = [plies[isMissed ? 0 : 1]?.before.turn, plies.at(-1)?.after];
  if (!winner || !end) return undefined;
  const king = end.isCheckmate() ? end.board.kingOf(end.turn) : undefined;
  return king === undefined ? balanceOf(plies, winner).won[0] : placed(end.board, king);
}
