import type { RankingServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import { readPublicPage } from '../../public-page';
import type { Keyed } from '../key-guard';
import { membersById } from './members';

export function rankingApi(clients: Clients): RankingServiceImplementation<Keyed> {
  /** A deleted account loses its name a moment before its place. */
  async function named<Entry extends { playerId: string }>(entries: Entry[]) {
    const ids = entries.map(({ playerId }) => playerId);
    const members = await membersById(clients, ids);
    return entries.flatMap((entry) => {
      const member = members.get(entry.playerId);
      return member ? { ...entry, member, publicPage: member.publicPage } : [];
    });
  }

  return {
    async getRanking(request, call) {
      const page = await clients.ranking.getRanking(request, call.asOwner());
      return { ...page, entries: await named(page.entries) };
    },

    listMonths: (request, call) => clients.ranking.listMonths(request, call.asOwner()),

    listPlaces: (request, call) => readPublicPage(clients, request, call.asOwner()),

    async getPointsTable(request, call) {
      const page = await clients.ranking.getPointsTable(request, call.asOwner());
      return { ...page, entries: await named(page.entries) };
    },
  };
}
