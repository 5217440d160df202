import type { Combination } from '@chessdrills/chess';
import { explain, sansOf, say, type Account } from './account';
import { balanceOf } from './balance';

const CODES = {
  real: { wins: 'line.wins', winsFor: 'line.winsFor', queens: 'line.queens', gains: 'line.gains' },
  imagined: { wins: 'line.wouldWin', winsFor: 'line.wouldWinFor', queens: 'line.wouldQueen', gains: 'line.wouldGain' },
} as const;

/** What a line wins, less what the mistake took. With no mistake it is a threat or a missed win, which only would. */
export function tellGain({ plies, side, mistake }: Combination): Account {
  const { won, lost, promotions } = balanceOf(mistake ? [mistake, ...plies] : plies, side);
  const codes = CODES[mistake ? 'real' : 'imagined'];
  const values = { line: sansOf(plies), side, won, lost };
  const [promotion, another] = promotions;
  if (!promotion) return say(explain(lost.length > 0 ? codes.winsFor : codes.wins, values));
  const isOwnQueen = !another && promotion.before.turn === side && promotion.move.promotion === 'queen';
  return say(explain(isOwnQueen && lost.every(({ role }) => role === 'pawn') ? codes.queens : codes.gains, values));
}

/** For a line that takes no more than the mistake did. */
export function tellRegain({ plies, side }: Combination): Account {
  const { won, lost, promotions } = balanceOf(plies, side);
  const isPlain = lost.length === 0 && promotions.length === 0;
  return say(explain(isPlain ? 'line.winsBack' : 'line.regains', { line: sansOf(plies), side, won }));
}

export const movesToMate = ({ plies }: Combination) => Math.ceil(plies.length / 2);
