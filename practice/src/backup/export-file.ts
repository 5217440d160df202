import { Color, PracticeResult, PreferencesChange } from '@chessdrills/contracts/http';
import { DrillError } from '@chessdrills/drills';
import { StoredMark } from '@chessdrills/drills/today/schemas';
import { PRACTICE_FORMAT } from '@chessdrills/ui/practice-data/database';
import { ensureString } from 'ensure-string';
import * as z from 'zod';
import { ExportedSource } from './exported-games';

export const EXPORT_KIND = 'chess-drills-practice';
/** Some 700,000 answers. */
const MOST_MEGABYTES = 250;

const Heading = z.object({ kind: z.literal(EXPORT_KIND), format: z.int().min(1) });

const ExportFile = Heading.extend({
  preferences: PreferencesChange,
  results: z.array(z.object({ result: PracticeResult, sitting: z.string().max(64), today: StoredMark.optional() })),
  repertoires: z.array(
    z.object({ id: z.uuid(), name: z.string(), colour: Color, pgn: z.string(), origin: z.string().nullable() }),
  ),
  positions: z.array(z.object({ fen: z.string().max(200), name: z.string() })),
  // Format 1 has none.
  gameSources: z.array(ExportedSource).default([]),
});
export type ExportFile = z.infer<typeof ExportFile>;

export function brokenImport(why: string): DrillError {
  return new DrillError('invalid', 'INVALID_FILE', `${why} Nothing was imported, and your results are as they were.`);
}

function parse(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(ensureString(bytes));
  } catch {
    throw brokenImport('The file is not a Chess Drills export, or has been cut short.');
  }
}

export async function readExportFile(file: Blob): Promise<ExportFile> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw brokenImport(`The file is larger than the limit of ${MOST_MEGABYTES} MB.`);
  const content = parse(await file.arrayBuffer());
  const { data: heading } = Heading.safeParse(content);
  if (!heading) throw brokenImport('The file is not a Chess Drills export.');
  if (heading.format > PRACTICE_FORMAT)
    throw brokenImport('The file is from a newer Chess Drills. Download the app again.');
  const { data, error } = ExportFile.safeParse(content);
  if (!data) throw brokenImport(`The file is damaged, at ${z.core.toDotPath(error.issues[0]?.path ?? [])}.`);
  return data;
}
