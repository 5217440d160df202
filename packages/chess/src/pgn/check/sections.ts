import { LineReader } from '../file/lines';
import { type Bytes, unpack } from '../file/unpack';
import type { Limits } from '../limits';

/** Some lines of one text. */
export interface Section {
  entry?: string;
  /** How many of the text's lines come before. */
  after: number;
  lines: string[];
  /** What follows: a line that is just an Event tag, the text's end, or anything else. */
  end: 'tag' | 'text' | 'other';
}

const EVENT_LINE = /^\[Event "[^"\\]*"\]$/;
/** A section that has met no Event tag by this many times its usual length ends anyway, so that memory stays bounded. */
const MOST_OVERRUN = 4;

/** Cuts a file's texts before the first Event tag after every so many characters. */
export async function* sectionsOf(
  bytes: Bytes,
  { limits, encoding }: { limits: Limits; encoding?: string },
  usualCharacters: number,
): AsyncGenerator<Section, void> {
  let reader = new LineReader(limits, encoding);
  let section: Section = { after: 0, lines: [], end: 'other' };
  let characters = 0;

  function cut(end: Section['end']): Section {
    const done = { ...section, end };
    section = { ...section, after: end === 'text' ? 0 : done.after + done.lines.length, lines: [] };
    characters = 0;
    return done;
  }

  try {
    for await (const { entry, data, isLast } of unpack(bytes, limits)) {
      section.entry = entry;
      for (const piece of reader.read(data, isLast)) {
        for (const line of piece) {
          if (characters >= usualCharacters) {
            if (line.length <= limits.gameCharacters && EVENT_LINE.test(line)) yield cut('tag');
            else if (characters >= MOST_OVERRUN * usualCharacters) yield cut('other');
          }
          section.lines.push(line);
          characters += line.length + 1;
        }
      }
      if (!isLast) continue;
      yield cut('text');
      reader = new LineReader(limits, encoding);
    }
  } catch (error) {
    // The games before a fault of the whole file still count.
    yield cut('other');
    throw error;
  }
}
