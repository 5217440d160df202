import { nodeOf, type GameTree } from '@chessdrills/chess';
import type { SetPart } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '../../drill-tiles/drill-catalogue';

interface Offer {
  drill: SetPart['drill'];
  asks: string;
  /** Left out if the board does not have what the drill needs. */
  part?: SetPart;
}

/** What a set can ask about the board. The two drills that judge a move take the last one that was played. */
export function setQuestionsOn(game: GameTree): (Offer & { name: string })[] {
  const { fen, parent, played } = nodeOf(game);
  const onMove = (drill: 'safe' | 'threat', asks: (san: string) => string): Offer =>
    played && parent !== undefined
      ? { drill, asks: asks(played.san), part: { drill, fen: nodeOf(game, parent).fen, move: played.san } }
      : { drill, asks: 'First play the move on the board.' };
  const onPosition = (drill: Offer['drill'], asks: string): Offer => ({ drill, asks, part: { drill, fen } });
  return [
    onMove('safe', (san) => `Can ${san} be punished?`),
    onMove('threat', (san) => `Does ${san} threaten anything?`),
    onPosition('hanging', 'Which pieces can be won?'),
    onPosition('count', 'Who controls the hardest squares?'),
    onPosition('board', 'Who controls each square?'),
  ].map((offer) => ({ ...offer, name: DRILL_TITLES[offer.drill] }));
}
