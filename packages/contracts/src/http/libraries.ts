import * as z from 'zod';
import { NextPageToken, PageQuery, Reason, Text } from './common';
import { Level } from '@chessdrills/drills/drills/count/schemas';
import { Encoding, TextSample } from './encoding';
import { Game } from './questions';

const LibraryName = Text(100);
const GameResult = z.enum(['1-0', '0-1', '1/2-1/2', '*']);

export const LibraryParams = z.object({ id: z.string().max(64) });
export const Ordinal = z.coerce.number().int().min(0).max(1e9);

export const EvenIfLast = z
  .boolean()
  .optional()
  .describe('Without it, taking the last positions from ranked play or practice is refused with LAST_POSITIONS');

export const ImportNote = z
  .object({
    record: z.int().describe("The game's place in the file, from 1"),
    line: z.int(),
    entry: z.string().nullable().describe('The file within a zip archive'),
    reason: z.string(),
  })
  .meta({ id: 'ImportNote' });
export type ImportNote = z.infer<typeof ImportNote>;

export const Library = z
  .object({
    id: z.string(),
    name: z.string(),
    state: z.enum(['uploading', 'waiting', 'importing', 'ready', 'failed']),
    published: z.boolean().describe('Practice draws from it'),
    ranked: z.boolean().describe('Ranked play draws from it'),
    createdAt: z.iso.datetime(),
    fileBytes: z.int(),
    progress: z.number().describe('The share of the upload, or of the import, that is done: 0 to 1'),
    games: z.int().describe('Those accepted, without the duplicates'),
    duplicates: z.int(),
    skipped: z.int(),
    warnings: z.int(),
    practicePositions: z.int().describe('Those of count the square'),
    rankedPositions: z.int(),
    levels: z.array(Level).describe('The practice levels that it has positions for'),
    checkedGames: z
      .record(z.string(), z.int())
      .describe('How many games the engine has checked, for each drill that needs it'),
    encoding: z.string().nullable().describe('The one that its upload named'),
    sample: TextSample,
    failure: z
      .object({
        cause: z.string(),
        skipped: z.array(ImportNote).describe('The first games that were skipped, where none was accepted'),
      })
      .nullable(),
  })
  .meta({ id: 'Library' });
export type Library = z.infer<typeof Library>;

export const LibraryDetail = Library.extend({
  lastPublished: z.boolean().describe('No other library has a position for practice'),
  lastRanked: z.boolean().describe('No other library has a position for ranked play'),
});
export type LibraryDetail = z.infer<typeof LibraryDetail>;

export const LibraryList = z.object({
  libraries: z.array(Library).describe('Those that are ready'),
  imports: z.array(Library).describe('Those under way, and for a day those that failed'),
  limits: z.object({
    fileBytes: z.int(),
    unpackedBytes: z.int(),
    libraries: z.int().nullable(),
    games: z.int().nullable().describe('In all of them together'),
  }),
});

export const NewLibrary = z.strictObject({
  name: LibraryName,
  fileBytes: z.int().min(0),
  encoding: Encoding,
  replaces: Text(64)
    .optional()
    .describe(
      'The id of a library that came from the same file, and is not in play. It is deleted once this one is ready',
    ),
});
export const Upload = Library.extend({ partBytes: z.int().describe('The size of every part but the last') });
export type Upload = z.infer<typeof Upload>;

export const OwnLibraryChange = z.strictObject({ name: LibraryName });
export const LibraryRemoval = z.strictObject({ evenIfLast: EvenIfLast, reason: Reason.optional() });
export const LibraryChange = LibraryRemoval.extend({
  name: LibraryName.optional(),
  published: z.boolean().optional(),
  ranked: z.boolean().optional(),
});

export const ImportNotesQuery = PageQuery.extend({ kind: z.enum(['skipped', 'warning']).default('skipped') });
export const ImportNotes = z.object({ notes: z.array(ImportNote), nextPageToken: NextPageToken });

export const GameSearch = PageQuery.extend({
  player: Text(100).optional().describe("Words that must all be in the two players' names"),
  opening: Text(100).optional().describe('An ECO code or its start, or words of the name'),
  year: z.coerce.number().int().min(0).max(9999).optional(),
  result: GameResult.optional(),
});

export const GameHeading = z.object({
  number: z.int(),
  white: z.string(),
  black: z.string(),
  event: z.string(),
  year: z.int().nullable(),
  result: z.string(),
  eco: z.string(),
  opening: z.string(),
});
export const GameHeadings = z.object({ games: z.array(GameHeading), nextPageToken: NextPageToken });
export type GameHeadings = z.infer<typeof GameHeadings>;

export const LibraryGame = Game.omit({ ply: true }).extend({ eco: z.string(), opening: z.string() });

export const PracticeLibrary = Library.pick({ id: true, name: true, games: true, levels: true }).extend({
  own: z.boolean().describe('Private to you'),
});
export type PracticeLibrary = z.infer<typeof PracticeLibrary>;
export const PracticeLibraries = z.object({ libraries: z.array(PracticeLibrary) });

export const LibraryStatistics = z.object({
  rankedPositions: z.int(),
  publishedPositions: z.int(),
  openReports: z.int(),
});
