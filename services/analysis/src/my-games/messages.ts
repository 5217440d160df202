import type * as proto from '@chessdrills/contracts/analysis';
import { headingOf, type Findings } from '@chessdrills/drills';
import { isAnyOf, type Db } from '@chessdrills/runtime';
import { mistakeCards, type OwnGameRow } from './schema';

export function gameMessage(row: Pick<OwnGameRow, 'id' | 'side' | 'state' | 'game' | 'digest'>): proto.OwnGame {
  const { id, side, state, game, digest } = row;
  const { playedAt, address, ...heading } = headingOf(game);
  const mistakes = digest?.mistakes ?? [];
  return {
    ...heading,
    id,
    side,
    state,
    playTime: playedAt === null ? undefined : new Date(playedAt),
    address: address ?? undefined,
    mistakeCount: mistakes.length,
    blunderCount: mistakes.filter(({ severity }) => severity === 'blunder').length,
  };
}

/** Reads some games' cards, and returns what finds the one for a mistake. */
export async function cardsIn(db: Db, gameIds: string[]) {
  const { id, isDropped, gameId, ply } = mistakeCards;
  const rows = await db.select({ id, isDropped, gameId, ply }).from(mistakeCards).where(isAnyOf(gameId, gameIds));
  const cards = new Map(rows.map(({ gameId, ply, ...card }) => [`${gameId} ${ply}`, card]));
  return (gameId: string, ply: number): proto.CardOfMistake | undefined => cards.get(`${gameId} ${ply}`);
}

export function findingsMessage({ headline, byMonth, byColour, byClock, ...findings }: Findings) {
  return {
    ...findings,
    headline: { ...headline, motif: headline.motif ?? undefined },
    byMonth: byMonth.map(({ month, ...rate }) => ({ ...rate, name: month })),
    byColor: byColour,
    byClock: byClock ?? undefined,
  };
}
