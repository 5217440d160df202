import { Refusal, type CallSettings, type Clients } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';

/**
 * A member's public places, by their name. Every name without a page takes the same path and gets the same refusal, so
 * that nobody learns whether it has an account, or why it is off the lists.
 */
export async function readPublicPage(
  { account, ranking }: Clients,
  { username, ...paging }: { username: string; pageSize: number; pageToken?: string },
  caller?: CallSettings,
) {
  const { playerId = randomUUID(), name } = await account.findPublicPage({ username });
  const page = await ranking.getPlaces({ playerId, ...paging }, caller);
  if (!name || page.places.length === 0) {
    throw new Refusal('NOT_FOUND', 'NO_PUBLIC_PAGE', 'There is no public page under this name.');
  }
  return { member: { id: playerId, ...name }, ...page };
}
