import type { Bytes } from '../file/unpack';
import type { Limits } from '../limits';
import { noPgn, type ReadOptions, settingsOf } from '../read-games';
import { Scanner } from '../records/scanner';
import { checkAlone, checkSection, type Findings } from './findings';
import { type Section, sectionsOf } from './sections';

/** Another thread, which runs `checkAlone`. */
export interface Helper {
  /** Undefined if it does not take the section. */
  offer(section: Section, limits: Limits): Promise<Findings | undefined> | undefined;
}

interface Waiting {
  section: Section;
  /** What `checkAlone` gave or will give. */
  alone?: Findings | Promise<Findings | undefined>;
}

const SECTION_CHARACTERS = 32_768;
/** How far this thread may get ahead of the helper. */
const MOST_WAITING = 48;

/**
 * What `readGames` would find in a file, in order, without the games. Sections are checked alone, here or by the helper.
 * That holds only if the one before ended between records: otherwise one scanner reads on until a section does.
 *
 * @throws PgnFileError as `readGames` does.
 */
export async function* checkGames(
  bytes: Bytes,
  options: Omit<ReadOptions, 'allowsNullMoves'> & { sectionCharacters?: number } = {},
  helper?: Helper,
): AsyncGenerator<Findings, void> {
  const settings = settingsOf(options);
  const { limits } = settings;
  const waiting: Waiting[] = [];
  let scanner: Scanner | undefined;
  let records = 0;

  function readOn(section: Section): Findings {
    const { findings, isEnded } = checkSection((scanner ??= new Scanner(limits, section.after)), section);
    if (isEnded) scanner = undefined;
    return findings;
  }

  async function* release(keep: number): AsyncGenerator<Findings> {
    for (const { section, alone } of waiting.splice(0, Math.max(0, waiting.length - keep))) {
      const findings = (!scanner && (await alone)) || readOn(section);
      for (const { note } of findings.notes) note.record += records;
      records += findings.records;
      yield findings;
    }
  }

  let isShared = false;
  let previous: Section['end'] = 'text';
  try {
    for await (const section of sectionsOf(bytes, settings, options.sectionCharacters ?? SECTION_CHARACTERS)) {
      const standsAlone = previous !== 'other' && section.end !== 'other';
      previous = section.end;
      const taken = standsAlone ? helper?.offer(section, limits) : undefined;
      // Its failure is thrown when its turn comes.
      taken?.catch(() => undefined);
      isShared ||= taken !== undefined;
      waiting.push({ section, alone: taken ?? (isShared && standsAlone ? checkAlone(section, limits) : undefined) });
      yield* release(isShared ? MOST_WAITING : 0);
    }
  } catch (error) {
    yield* release(0);
    throw error;
  }
  yield* release(0);
  if (records === 0) throw noPgn();
}
