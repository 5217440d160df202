import type { CardServiceImplementation } from '@chessdrills/contracts/analysis';
import { REVIEW_LIMITS, type CardEntry, type CardList, type PlayedGame } from '@chessdrills/drills';
import { asPlayer, isUuid, Refusal, signedIn, type Called, type Db, type ServiceContext } from '@chessdrills/runtime';
import { and, count, eq, inArray, sql } from 'drizzle-orm';
import { cardPosition as position } from '../my-games/dropped-cards';
import { NEWEST_FIRST } from '../my-games/games';
import { isUnfinished } from '../my-games/review-queue';
import { mistakeCards, ownGames } from '../schema';
import { noteActivity } from '../sites/fetch/queue';

const { id, playerId, gameId, ply, motif, isDropped, card } = mistakeCards;

export async function listCards(db: Db, player: string): Promise<CardList> {
  const [{ games, waiting } = { games: 0, waiting: 0 }] = await db
    .select({ games: count(), waiting: sql`count(*) filter (where ${isUnfinished})`.mapWith(Number) })
    .from(ownGames)
    .where(eq(ownGames.playerId, player));
  if (games === 0) return { entries: [], games, waiting };
  // Chosen first, so that the JSON of older cards is never read.
  const newest = db
    .select({ id })
    .from(mistakeCards)
    .innerJoin(ownGames, eq(ownGames.id, gameId))
    .where(eq(playerId, player))
    .orderBy(...NEWEST_FIRST, ply)
    .limit(REVIEW_LIMITS.cards);
  const severity = sql<CardEntry['severity']>`${card} ->> 'severity'`;
  const rows = await db
    .select({ id, motif, isDropped, position, severity, isPaired: sql<boolean>`${card} -> 'asSafe' is not null` })
    .from(mistakeCards)
    .innerJoin(ownGames, eq(ownGames.id, gameId))
    .where(and(eq(playerId, player), inArray(id, newest)))
    .orderBy(...NEWEST_FIRST, ply);
  const entries = rows.map((row) => ({ ...row, motif: row.motif ?? undefined }));
  return { entries, games, waiting };
}

async function findCard(db: Db, player: string, cardId: string) {
  if (!isUuid(cardId)) return undefined;
  const isOwn = and(eq(playerId, player), eq(id, cardId));
  return (await db.select({ cardId: id, gameId, ply, card, isDropped, position }).from(mistakeCards).where(isOwn))[0];
}

async function findGame(db: Db, player: string, wanted: string): Promise<PlayedGame | undefined> {
  if (!isUuid(wanted)) return undefined;
  const isOwn = and(eq(ownGames.playerId, player), eq(ownGames.id, wanted));
  return (await db.select({ game: ownGames.game }).from(ownGames).where(isOwn))[0]?.game;
}

export function cardsRpc({ db, clock }: Pick<ServiceContext, 'db' | 'clock'>): CardServiceImplementation<Called> {
  return {
    async listCards(_request, call) {
      const player = signedIn(call).id;
      // Today and the drills ask for the cards, so this is how analysis learns that a player uses the site.
      await noteActivity({ db, clock }, player);
      return { json: JSON.stringify(await listCards(db, player)) };
    },

    async getCard(request, call) {
      const found = await findCard(db, asPlayer(call).id, request.id);
      return { json: found ? JSON.stringify(found) : '' };
    },

    async getCardGame(request, call) {
      const game = await findGame(db, asPlayer(call).id, request.id);
      if (!game) throw new Refusal('NOT_FOUND', 'GAME_NOT_FOUND', 'This game has been removed.');
      return { json: JSON.stringify(game) };
    },

    async dropCard(request, call) {
      const player = asPlayer(call).id;
      const found = await findCard(db, player, request.id);
      if (!found) throw new Refusal('NOT_FOUND', 'CARD_NOT_FOUND', 'You have no such card.');
      const isSame = and(eq(playerId, player), eq(position, found.position));
      await db.update(mistakeCards).set({ isDropped: request.isDropped }).where(isSame);
      return request;
    },
  };
}
