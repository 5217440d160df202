import type { Db, FilePiece } from '@chessdrills/runtime';
import { and, eq, gt } from 'drizzle-orm';
import { GAMES_TOKEN, gamesPiece, hasUsedMyGames } from '../my-games/download';
import { libraries, reports } from '../schema';
import { exportGames } from './games';
import { DELETED, noSuchLibrary, ownedBy, librariesOf } from './libraries';

const REPORTS_A_PIECE = 200;

const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const fileOf = (libraryId: string) => `libraries/${libraryId}.pgn`;

/** One JSON list, in pieces. A player reports a position once, so each piece goes on after a FEN. */
async function reportsPiece(db: Db, playerId: string, after: string): Promise<FilePiece | undefined> {
  const { createdAt, kind, note, state, drill, fen } = reports;
  const filed = await db
    .select({ createdAt, kind, note, state, drill, fen })
    .from(reports)
    .where(and(eq(reports.playerId, playerId), gt(fen, after)))
    .orderBy(fen)
    .limit(REPORTS_A_PIECE);
  if (!after && filed.length === 0) return undefined;
  const entries = filed.map((report, index) => `${after || index > 0 ? ',' : '['}\n  ${JSON.stringify(report)}`);
  const last = filed[REPORTS_A_PIECE - 1];
  const text = entries.join('') + (last ? '' : '\n]\n');
  return { file: 'reports.json', text, nextPageToken: last && `reports ${last.fen}` };
}

/** A list of the player's libraries, each of them as PGN, and then their reports. */
async function librariesPiece(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined> {
  const own = (await librariesOf(db, playerId)).filter(({ state }) => state === 'ready');
  const startOf = (index: number) => (own[index] ? `${own[index].id} 0` : 'reports');
  if (!pageToken && own.length > 0) {
    const list = own.map(({ id, name, games, createdAt }) => ({ name, games, createdAt, file: fileOf(id) }));
    return { file: 'libraries.json', text: asJson(list), nextPageToken: startOf(0) };
  }

  const [, id, after] = /^(\S+) (\d{1,9})$/.exec(pageToken) ?? [];
  if (!id) return reportsPiece(db, playerId, pageToken.replace(/^reports ?/, ''));
  const library = own.find((other) => other.id === id);
  if (!library) throw noSuchLibrary();
  const { pgn, last } = await exportGames(db, library, Number(after));
  return { file: fileOf(id), text: pgn, nextPageToken: last ? `${id} ${last}` : startOf(own.indexOf(library) + 1) };
}

/** The player's libraries and reports, and then My games. */
export async function personalRecords(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined> {
  if (pageToken.startsWith(GAMES_TOKEN)) return gamesPiece(db, playerId, pageToken);
  const piece = await librariesPiece(db, playerId, pageToken);
  if (piece?.nextPageToken || !(await hasUsedMyGames(db, playerId))) return piece;
  return piece ? { ...piece, nextPageToken: GAMES_TOKEN } : gamesPiece(db, playerId, GAMES_TOKEN);
}

export async function erasePlayer(db: Db, playerId: string): Promise<void> {
  await db.delete(reports).where(eq(reports.playerId, playerId));
  await db.update(libraries).set(DELETED).where(ownedBy(playerId));
}
