import { Refusal } from './refusal';
import type { ProcessContext } from './service';
import { isUuid } from './uuid';

export function noSuchMember(): Refusal {
  return new Refusal('NOT_FOUND', 'MEMBER_NOT_FOUND', 'There is no such member.');
}

/** The id in a request, in the one spelling that names the player's streams. */
export function playerIdIn({ playerId }: { playerId: string }): string {
  if (!isUuid(playerId)) throw noSuchMember();
  return playerId.toLowerCase();
}

export async function hasAccount({ clients }: ProcessContext, playerId: string): Promise<boolean> {
  return playerId in (await clients.account.getNames({ playerIds: [playerId] })).names;
}

/** The id in an operator's request, if it names an account. */
export async function existingMember(context: ProcessContext, request: { playerId: string }): Promise<string> {
  const playerId = playerIdIn(request);
  if (!(await hasAccount(context, playerId))) throw noSuchMember();
  return playerId;
}
