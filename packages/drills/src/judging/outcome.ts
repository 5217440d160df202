import { materialLead, WORTH, type Combination, type Motif, type Ply } from '@chessdrills/chess';
import type { Color } from 'chessops';
import type { PlacedPiece } from '../explanations/explanation';
import { explain, sansOf, say, type Account, type Reason } from './account';
import { balanceOf } from './balance';

const worthOf = (pieces: PlacedPiece[]) => pieces.reduce((sum, { role }) => sum + WORTH[role], 0);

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
  return say(explain(isOwnQueen && worthOf(lost) <= worthOf(won) + 2 ? codes.queens : codes.gains, values));
}

/** For a line that takes no more than the mistake did. */
export function tellRegain({ plies, side }: Combination): Account {
  const { won, lost, promotions } = balanceOf(plies, side);
  const isPlain = lost.length === 0 && promotions.length === 0;
  return say(explain(isPlain ? 'line.winsBack' : 'line.regains', { line: sansOf(plies), side, won }));
}

export const tellIfUnnamed = (motifs: Motif[]) => (motifs.length > 0 ? undefined : say(explain('line.noMotif', {})));

export const movesToMate = ({ plies }: Combination) => Math.ceil(plies.length / 2);

/** What `side` comes out of some moves with, counting a capture that came just before them. */
export function gainOver(plies: Ply[], side: Color, earlier?: Ply): number {
  const [since, end] = [(earlier ?? plies[0])?.before, plies.at(-1)?.after];
  return since && end ? materialLead(end.board, side) - materialLead(since.board, side) : 0;
}

/** What a try that fails would cost `side`. */
export function loss(plies: Ply[], side: Color, earlier?: Ply): Reason {
  const { won, lost, promotions } = balanceOf(earlier ? [earlier, ...plies] : plies, side);
  const code = promotions.length > 0 ? 'sound.behind' : won.length > 0 ? 'sound.losesFor' : 'sound.loses';
  return explain(code, { line: sansOf(plies), side, won, lost });
}
