import { all } from './all';

// These name a card that does not exist. That another player's is hidden is tested in cards.test.ts.
export const ROUTES = {
  'GET /games/cards': ['signedIn'],
  'PATCH /games/cards/{id}': ['player', { isDropped: true }],
};

export const RPCS = {
  CardService: { ...all('signedIn', 'ListCards'), ...all('player', 'GetCard', 'GetCardGame', 'DropCard') },
};
