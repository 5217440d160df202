import type { LibraryServiceImplementation } from '@chessdrills/contracts/analysis';
import { NOTE_KIND } from '@chessdrills/contracts/spellings';
import {
  asOperator,
  asPlayer,
  makePageToken,
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  type Called,
  type Db,
} from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { limitsFor } from '../domain/limits';
import { exportGames, gameOf, searchGames } from '../records/games';
import { isLastFor, positionsFor } from '../records/in-play';
import { librariesOf } from '../records/libraries';
import { notesOf } from '../records/notes';
import { paced } from '../records/paced';
import { reports } from '../schema';
import { libraryOf, ownerOf, readyLibraryOf } from './access';
import type { manageRpc } from './manage';
import { levelsOf, libraryMessage } from './messages';

export function browseRpc(db: Db): Omit<LibraryServiceImplementation<Called>, keyof ReturnType<typeof manageRpc>> {
  return {
    async listLibraries(request, call) {
      const ownerId = ownerOf(request, call);
      const all = await librariesOf(db, ownerId);
      return {
        libraries: all.filter(({ state }) => state === 'ready').map(libraryMessage),
        imports: all.filter(({ state }) => state !== 'ready').map(libraryMessage),
        limits: limitsFor(ownerId),
      };
    },

    async getLibrary(request, call) {
      const library = await libraryOf(db, request, call);
      return {
        library: libraryMessage(library),
        lastPublished: await isLastFor(db, library, 'published'),
        lastRanked: await isLastFor(db, library, 'ranked'),
      };
    },

    async listImportNotes(request, call) {
      const library = await readyLibraryOf(db, request, call);
      const kind = NOTE_KIND.find(request.kind) ?? 'skipped';
      const [after, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const total = kind === 'skipped' ? library.skipped : library.warnings;
      const notes = await notesOf(db, library.id, kind, after, size);
      return { notes, nextPageToken: nextPageTokenAt(after + size, total) };
    },

    async searchGames(request, call) {
      const library = await readyLibraryOf(db, request, call);
      const [after, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const { found, last } = await searchGames(db, library, request, { after, size, signal: call.signal });
      return { games: found, nextPageToken: last ? makePageToken(last) : '' };
    },

    async getLibraryGame(request, call) {
      return gameOf(db, await readyLibraryOf(db, request, call), request.number);
    },

    async exportLibrary(request, call) {
      const library = await readyLibraryOf(db, request, call);
      const { pgn, last } = await paced(() => exportGames(db, library, parsePageToken(request.pageToken)));
      return { pgn, nextPageToken: last ? makePageToken(last) : '' };
    },

    async listPracticeLibraries(_request, call) {
      const own = (await librariesOf(db, asPlayer(call).id)).filter(({ state }) => state === 'ready');
      const published = (await librariesOf(db, null)).filter((library) => library.published);
      return {
        libraries: [...published, ...own].map((library) => ({
          ...library,
          own: library.ownerId !== null,
          levels: levelsOf(library),
        })),
      };
    },

    async getLibraryStatistics(_request, call) {
      asOperator(call);
      return {
        rankedPositions: await positionsFor(db, 'ranked'),
        publishedPositions: await positionsFor(db, 'published'),
        openReports: await db.$count(reports, eq(reports.state, 'open')),
      };
    },
  };
}
