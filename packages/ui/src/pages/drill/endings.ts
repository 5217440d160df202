/** Headings for the refusals of a focus that leave nothing to mend. */
export const FOCUS_ENDINGS = { NOTHING_TO_RETRY: 'All caught up', NO_WEAK_SPOT: 'No weak spot to train' };

/** The same for the player's cards, in either drill. */
export const CARD_ENDINGS = {
  NO_GAMES: 'Train on your own mistakes',
  NO_CARDS: 'No cards to ask',
  NOTHING_DUE: 'Nothing is due',
  CARD_DROPPED: 'You dropped this card',
  CARD_NOT_FOUND: 'This card has gone',
};
