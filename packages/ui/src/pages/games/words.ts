import { SIDES } from '@chessdrills/chess';
import type { GameMistake, OwnGame, OwnGameSource } from '@chessdrills/contracts/http';
import { opposite, type Role } from 'chessops';
import { MOTIF_NAMES } from '../../refutation/motif-names';
import { SITE_NAMES } from './sites';

export const MAIN_MOTIF_NAMES = { ...MOTIF_NAMES, none: 'No simple tactic' };

export const PIECE_NAMES: Record<Role, string> = {
  pawn: 'Pawn',
  knight: 'Knight',
  bishop: 'Bishop',
  rook: 'Rook',
  queen: 'Queen',
  king: 'King',
};

export const PHASE_NAMES = { opening: 'Opening', middlegame: 'Middlegame', endgame: 'Endgame' };
export const COLOUR_NAMES = { white: 'As White', black: 'As Black' };
export const CLOCK_NAMES = { true: 'Clock nearly out', false: 'With time to think' };
export const MARKS = { mistake: '?', blunder: '??' };

export const opponentIn = (game: OwnGame) => game[opposite(game.side)] || SIDES[opposite(game.side)];

export function outcomeOf({ result, side }: OwnGame): string {
  if (result === '1/2-1/2') return 'Drew';
  return (result === '1-0') === (side === 'white') ? 'Won' : 'Lost';
}

/** Such as "12… Nf6??". */
export function markedMove({ fen, side, move, severity }: GameMistake): string {
  return `${fen.split(' ').at(-1)}${side === 'white' ? '.' : '…'} ${move}${MARKS[severity]}`;
}

export function sourceName({ site, username }: OwnGameSource): string {
  if (site !== 'file') return `${username} on ${SITE_NAMES[site]}`;
  return username ? `${username}, from files` : 'Games that name nobody';
}
