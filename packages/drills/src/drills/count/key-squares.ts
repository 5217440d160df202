import { statusesOn, type KingLines, type Survey } from '@chessdrills/chess';
import { SquareSet, type Position, type Square } from 'chessops';
import type { Idea } from './question';

/** What an idea must do to a piece to be worth asking about: a pinned piece that counts anyway teaches nothing. */
const TELLING_OUTCOME: Record<Idea, 'counts' | 'barred' | 'either'> = {
  direct: 'counts',
  xray: 'counts',
  pin: 'barred',
  check: 'barred',
  skewer: 'counts',
  discovery: 'barred',
  releasedPin: 'counts',
  behindKing: 'either',
};

/** The pieces of which one must bear on any square that shows an idea. Most positions have none for the rare ideas. */
export function actorsOf(idea: Idea, { board, turn }: Position, lines: KingLines): SquareSet {
  switch (idea) {
    case 'direct':
      return board.occupied;
    case 'xray':
      return board.sliders();
    case 'pin':
    case 'releasedPin':
      return lines.pinned;
    case 'check':
      return lines.check ? board[turn].diff(board.king) : SquareSet.empty();
    case 'skewer':
      return lines.check?.skewers ? lines.check.checkers.intersect(board.sliders()) : SquareSet.empty();
    case 'discovery':
      return lines.discoverers;
    case 'behindKing':
      return board.king;
  }
}

/** Whether a player who did not know the idea could get this square wrong. */
export function turnsOn(idea: Idea, survey: Survey, square: Square, actors: SquareSet): boolean {
  const { board, turn } = survey.position;
  if (survey.bearers.on(square).isDisjoint(actors)) return false;
  if ((idea === 'xray' || idea === 'behindKing') && survey.xrayers.on(square).isEmpty()) return false;
  // The rules skewer onto any square, but a player only recognises one with a piece to win behind the king.
  if (idea === 'skewer' && !board[turn].has(square)) return false;
  const outcome = TELLING_OUTCOME[idea];
  return statusesOn(survey, square).some(
    ({ rule, counts }) => rule === idea && (outcome === 'either' || outcome === (counts ? 'counts' : 'barred')),
  );
}
