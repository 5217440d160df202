import type { Person } from '@chessdrills/contracts/http';
import type { Clients } from '@chessdrills/runtime';

/** Services know people by id only. This fetches the names for a page. */
export async function peopleOf({ account }: Clients, ids: string[]): Promise<(id: string) => Person> {
  const { names } = await account.getNames({ playerIds: [...new Set(ids.filter(Boolean))] });
  return (id) => ({ id, username: names[id]?.username ?? null });
}

/** The same, for a page whose rows each concern one player. */
export function peopleIn(clients: Clients, rows: { playerId: string }[]): Promise<(id: string) => Person> {
  const ids = rows.map(({ playerId }) => playerId);
  return peopleOf(clients, ids);
}
