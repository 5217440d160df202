import type { RankingServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import type { Keyed } from '../key-guard';
import { membersById } from './members';

export function rankingApi(clients: Clients): RankingServiceImplementation<Keyed> {
  /** A deleted account loses its name a moment before its place. */
  async function named<Entry extends { playerId: string }>(entries: Entry[]) {
    const ids = entries.map(({ playerId }) => playerId);
    const members = await membersById(clients, ids);
    return entries.map((entry) => ({ ...entry, member: members.get(entry.playerId) })).filter(({ member }) => member);
  }

  return {
    async getRanking(request, call) {
      const page = await clients.ranking.getRanking(request, call.asOwner());
      return { ...page, entries: await named(page.entries) };
    },

    async getPointsTable(request, call) {
      const page = await clients.ranking.getPointsTable(request, call.asOwner());
      return { ...page, entries: await named(page.entries) };
    },
  };
}
