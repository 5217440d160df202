// Drill knows people by id only. This adds their names to what it says of sets, for HTTP and gRPC alike.
import type { SetDetails, SetResults } from '@chessdrills/contracts/drill';
import type { CallSettings, Clients } from '@chessdrills/runtime';
import { peopleIn, peopleOf } from './routes/people';

/** The engine may have to check each of 50 positions. */
export const WHILE_DRAWING: CallSettings = { deadlineMillis: 45_000 };

export async function makersOf(clients: Clients, sets: (SetDetails | undefined)[]) {
  const ids = sets.flatMap((set) => set?.makerId ?? []);
  const person = ids.length > 0 ? await peopleOf(clients, ids) : undefined;
  return (set: SetDetails): SetDetails => ({ ...set, maker: person?.(set.makerId ?? '').username ?? undefined });
}

export async function withMaker(clients: Clients, set: SetDetails): Promise<SetDetails> {
  return (await makersOf(clients, [set]))(set);
}

/** By name, and without anyone who has just deleted their account. */
export async function withPlayerNames(clients: Clients, { players, questions }: SetResults): Promise<SetResults> {
  const person = await peopleIn(clients, players);
  const named = players.map((player) => ({ ...player, username: person(player.playerId).username ?? '' }));
  const byName = new Intl.Collator('en', { numeric: true });
  return {
    questions,
    players: named.filter(({ username }) => username).sort((a, b) => byName.compare(a.username, b.username)),
  };
}
