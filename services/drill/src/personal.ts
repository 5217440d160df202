import type { Db, FilePiece } from '@chessdrills/runtime';
import { repertoireRecords } from './openings/personal';
import { ratingRecords } from './ratings/stored-history';
import { FIRST_SET_PAGE, isSetPage, setRecords } from './sets/personal';

const FIRST_REPERTOIRE_PAGE = 'repertoires';

/** The ratings, the repertoires, then the sets. */
export async function personalRecords(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined> {
  const ratings = pageToken ? undefined : await ratingRecords(db, playerId);
  if (ratings) return { ...ratings, nextPageToken: FIRST_REPERTOIRE_PAGE };
  if (isSetPage(pageToken)) return setRecords(db, playerId, pageToken);
  return (await repertoireRecords(db, playerId, pageToken)) ?? setRecords(db, playerId, FIRST_SET_PAGE);
}
