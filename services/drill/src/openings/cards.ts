import { positionFromFen } from '@chessdrills/chess';
import { cardAfter, cardKey, type Card, type Review } from '@chessdrills/drills';
import { insertAll, type Db, type View } from '@chessdrills/runtime';
import { and, eq, inArray } from 'drizzle-orm';
import { answerOf, eventOf } from '../views/decoded';
import { openingCards } from './schema';

type KeyedReview = Review & { key: string; version: number; isShown?: boolean };

async function applyReviews(tx: Db, playerId: string, reviews: KeyedReview[]): Promise<void> {
  const keys = [...new Set(reviews.map(({ key }) => key))];
  const before = await tx
    .delete(openingCards)
    .where(and(eq(openingCards.playerId, playerId), inArray(openingCards.key, keys)))
    .returning();
  const cards = new Map<string, Card & { version: number }>(before.map((card) => [card.key, card]));
  for (const { key, version, ...review } of reviews) cards.set(key, { ...cardAfter(cards.get(key), review), version });
  const rows = [...cards].map(([key, card]) => ({ ...card, playerId, key }));
  await insertAll(tx, openingCards, rows);
}

export const cardsView: View = {
  name: 'opening-cards',
  version: 1,
  log: 'drill',
  tables: [openingCards],

  async apply(tx, events) {
    const byPlayer = new Map<string, KeyedReview[]>();
    for (const published of events) {
      const [{ stream, version }, event] = [published, eventOf(published)];
      if (event?.$case === 'playerErased') {
        byPlayer.delete(stream);
        await tx.delete(openingCards).where(eq(openingCards.playerId, stream));
      }
      const answered = answerOf(published);
      if (answered?.drill !== 'opening') continue;
      const { fen, time: at, error, millis, isShown } = answered;
      const reviews = byPlayer.get(stream) ?? [];
      reviews.push({ key: cardKey(positionFromFen(fen)), version, at, recalled: error === 0, millis, isShown });
      byPlayer.set(stream, reviews);
    }
    for (const [playerId, reviews] of byPlayer) await applyReviews(tx, playerId, reviews);
  },
};
