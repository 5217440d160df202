import type { Motif } from '@chessdrills/chess';
import { topMotifs, type CardList, type OwnCards, type PlayedGame, type StoredCard } from '@chessdrills/drills';
import type { Caller, Clients, ServiceContext } from '@chessdrills/runtime';
import { LRUCache } from 'lru-cache';
import { schedulesOf } from './schedules';

/** Other drills wait no longer than this for the motifs that steer them. */
const STEERING_DEADLINE_MILLIS = 500;

/** Today goes on without the cards if analysis is slower than this. */
export const CARDS_DEADLINE_MILLIS = 2_000;

/** By player, so that a question of another drill seldom costs a call. */
const steering = new LRUCache<string, Motif[]>({ max: 10_000, ttl: 60_000 });

export async function listCards({ cards }: Clients, call: { token: string; deadlineMillis?: number }) {
  return JSON.parse((await cards.listCards({}, call)).json) as CardList;
}

export async function ownGame({ cards }: Clients, { token }: Pick<Caller, 'token'>, id: string) {
  return JSON.parse((await cards.getCardGame({ id }, { token })).json) as PlayedGame;
}

export function ownCards(context: ServiceContext, { id: playerId, token }: Pick<Caller, 'id' | 'token'>): OwnCards {
  const { clients, clock } = context;
  return {
    now: clock(),
    list: () => listCards(clients, { token }),
    schedules: () => schedulesOf(context, playerId),

    async get(id) {
      const { json } = await clients.cards.getCard({ id }, { token });
      return json ? (JSON.parse(json) as StoredCard) : undefined;
    },

    async topMotifs() {
      const known = steering.get(playerId);
      if (known) return known;
      const call = { token, deadlineMillis: STEERING_DEADLINE_MILLIS };
      const motifs = await listCards(clients, call).then(topMotifs, () => []);
      steering.set(playerId, motifs);
      return motifs;
    },
  };
}
