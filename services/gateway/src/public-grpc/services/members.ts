import type { Name } from '@chessdrills/contracts/account';
import type { Member } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';

/** The members that some ids name. Someone who has deleted their account is not among them. */
export async function membersById({ account }: Clients, ids: string[]): Promise<Map<string, Member & Name>> {
  if (ids.length === 0) return new Map();
  const { names } = await account.getNames({ playerIds: [...new Set(ids)] });
  return new Map(Object.entries(names).map(([id, name]) => [id, { id, ...name }]));
}
