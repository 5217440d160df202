import { request } from '../../../api/request';

/** How many of the player's cards are due, in their own time zone. */
export function cardsRequest() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return request('GET /games/cards', { query: { timeZone } });
}
