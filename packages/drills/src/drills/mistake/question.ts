import type { Motif } from '@chessdrills/chess';
import type { MistakeCard } from '../../cards/card';
import type { CardOrigin } from '../../cards/own-cards';
import type { Occasion } from '../opening/question';

export interface MistakeFacts extends Pick<MistakeCard, 'fen' | 'move' | 'engine' | 'holds' | 'playable'> {
  /** Of the game's move, the main one first. */
  motifs: Motif[];
}

/** It holds no name, as those are the player's own text. */
export interface MistakeQuestion extends MistakeFacts, CardOrigin, Omit<MistakeCard, 'position' | 'asSafe'> {
  occasion: Occasion;
}

export const RATINGS = ['best', 'holds', 'playable', 'repeated', 'fails', 'shown'] as const;
export type Rating = (typeof RATINGS)[number];

/** `given` is in SAN, or empty if the player asked to be shown. */
export function ratingOf({ move, holds, playable }: MistakeFacts, given: string): Rating {
  if (holds.includes(given)) return given === holds[0] ? 'best' : 'holds';
  if (playable.includes(given)) return 'playable';
  return given === move ? 'repeated' : given ? 'fails' : 'shown';
}
