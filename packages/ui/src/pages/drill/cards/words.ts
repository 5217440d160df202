import type { CardsDue, OwnGameReview } from '@chessdrills/contracts/http';
import { waitInWords } from '@chessdrills/drills';
import { opposite } from 'chessops';
import { counted } from '../../../numbers/quantities';

/** Whether the move that was asked about is the game's. A sound one may be only a move that the player had there. */
export function originText(
  game: Pick<OwnGameReview, 'white' | 'black' | 'side' | 'moves'>,
  ply: number,
  asked: string,
): string {
  const [opponent, played] = [game[opposite(game.side)], game.moves[ply - 1]];
  if (played === asked) {
    return opponent
      ? `You played ${asked} yourself, against ${opponent}.`
      : `You played ${asked} yourself, in one of your games.`;
  }
  return opponent
    ? `You had this position against ${opponent}, and played ${played}.`
    : `You had this position in one of your games, and played ${played}.`;
}

/** What a sitting leaves to do. */
export function cardsLeftText({ due, dueAsSafe, fresh, nextDue }: CardsDue, hasMisses: boolean, now: number): string {
  const owed = due + dueAsSafe;
  if (owed) return `${counted(owed, 'more card is', 'more cards are')} due.`;
  if (fresh) return `${counted(fresh, 'new card is', 'new cards are')} waiting.`;
  // A card that was missed today is not counted as due, though the next sitting may ask it.
  if (hasMisses) return 'Any card that you missed comes back soon.';
  return nextDue ? `Your next card is due ${waitInWords(Date.parse(nextDue) - now)}.` : '';
}
