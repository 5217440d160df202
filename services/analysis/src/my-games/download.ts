import { annotatedPgn, headingOf } from '@chessdrills/drills';
import { isAnyOf, isUuid, type Db, type FilePiece } from '@chessdrills/runtime';
import { and, gt } from 'drizzle-orm';
import { gamesOf } from './games';
import { allowanceRow } from './review-queue';
import { mistakeCards, ownGames, type OwnGameRow } from './schema';
import { sourceMessage, sourcesOf } from './sources';

/** Every token of these pieces begins so, and it is the first one's. */
export const GAMES_TOKEN = 'my-games';

/** Writing this many takes some milliseconds. */
const GAMES_A_PIECE = 10;

export async function hasUsedMyGames(db: Db, playerId: string): Promise<boolean> {
  return (await sourcesOf(db, playerId)).length > 0 || (await allowanceRow(db, playerId)) !== undefined;
}

async function sourcesText(db: Db, playerId: string): Promise<string> {
  const sources = [];
  for (const source of await sourcesOf(db, playerId)) {
    const { site, username, createdAt, fetchedAt } = source;
    sources.push({ site, username, createdAt, fetchedAt, games: (await sourceMessage(db, source)).games });
  }
  const reviewsUsed = (await allowanceRow(db, playerId))?.used ?? 0;
  return `${JSON.stringify({ sources, reviewsUsed }, null, 2)}\n`;
}

const pgnText = (games: OwnGameRow[]) =>
  games.map(({ game, review }) => `${annotatedPgn(game, review ?? undefined).trimEnd()}\n\n`).join('');

async function cardsText(db: Db, games: OwnGameRow[]): Promise<string> {
  const { id, gameId, ply, motif, isDropped, card } = mistakeCards;
  const headings = new Map(games.map((row) => [row.id, headingOf(row.game)]));
  const cards = await db
    .select({ id, gameId, ply, motif, isDropped, card })
    .from(mistakeCards)
    .where(isAnyOf(gameId, [...headings.keys()]))
    .orderBy(gameId, ply);
  return cards.map(({ gameId, ...row }) => `${JSON.stringify({ ...row, game: headings.get(gameId) })}\n`).join('');
}

/** The sources, the games as annotated PGN, and the cards. Pieces go by fingerprint, which a fetch meanwhile cannot shift. */
export async function gamesPiece(db: Db, playerId: string, pageToken: string): Promise<FilePiece> {
  const [, part, after = ''] = pageToken.split(' ');
  if (!part) {
    return {
      file: 'my-games/sources.json',
      text: await sourcesText(db, playerId),
      nextPageToken: `${GAMES_TOKEN} pgn`,
    };
  }
  const games = await db
    .select()
    .from(ownGames)
    .where(and(gamesOf(playerId), isUuid(after) ? gt(ownGames.fingerprint, after) : undefined))
    .orderBy(ownGames.fingerprint)
    .limit(GAMES_A_PIECE);
  const last = games[GAMES_A_PIECE - 1];
  const nextPageToken = last && `${GAMES_TOKEN} ${part} ${last.fingerprint}`;
  if (part !== 'pgn') return { file: 'my-games/cards.jsonl', text: await cardsText(db, games), nextPageToken };
  return { file: 'my-games/games.pgn', text: pgnText(games), nextPageToken: nextPageToken ?? `${GAMES_TOKEN} cards` };
}
