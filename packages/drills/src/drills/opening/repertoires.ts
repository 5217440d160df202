import { SIDES } from '@chessdrills/chess';
import { plainText } from '@chessdrills/chess/pgn';
import { DrillError } from '../../drill-error';
import type { Study } from './book';
import { progressOf, type Cards } from './deck';
import { REPERTOIRE_LIMITS } from './limits';
import type { RepertoireFile } from './read-repertoire';
import { STARTERS } from './starters';

const MOST_NOTES = 50;

/** One of a player's repertoires. */
export interface NamedStudy extends Study {
  name: string;
  /** The starter set or named line that it is. Null for an upload. */
  origin: string | null;
}

export const starterOrigin = (starterId: string) => `starter ${starterId}`;
export const starterOf = (origin: string | null) => STARTERS.find(({ id }) => starterOrigin(id) === origin);

export function noSuchRepertoire(): DrillError {
  return new DrillError('missing', 'REPERTOIRE_NOT_FOUND', 'You have no such repertoire.');
}

export function repertoireName(text: string): string {
  const [name, most] = [plainText(text), REPERTOIRE_LIMITS.nameCharacters];
  if (name && name.length <= most) return name;
  throw new DrillError('invalid', 'INVALID_NAME', `A name has 1 to ${most} characters.`);
}

export function nameOfFile({ title, book }: RepertoireFile): string {
  return title || `My ${SIDES[book.colour]} repertoire`;
}

/** Takes the number of positions in each repertoire that the player would have. */
export function requireRoom(sizes: number[]): void {
  const { repertoires: most, positionsInAll } = REPERTOIRE_LIMITS;
  const full = (limit: string) =>
    new DrillError('unable', 'TOO_MANY_REPERTOIRES', `You can study at most ${limit}. Remove one first.`);
  if (sizes.length > most) throw full(`${most} repertoires`);
  if (sizes.reduce((sum, size) => sum + size) > positionsInAll) {
    throw full(`${positionsInAll.toLocaleString('en-GB')} positions across your repertoires`);
  }
}

export function describeStudy(study: NamedStudy, cards: Cards, now: number) {
  return {
    id: study.id,
    name: study.name,
    colour: study.book.colour,
    starter: starterOf(study.origin)?.id,
    isUpload: study.isPrivate,
    progress: progressOf([study], cards, now),
  };
}

export function describeUpload({ book, faults, cuts, otherColourChapters, sample }: RepertoireFile) {
  return {
    chapters: book.chapters.length,
    mistakes: book.positions.reduce((sum, { mistakes = [] }) => sum + mistakes.length, 0),
    notes: faults.slice(0, MOST_NOTES),
    faults: faults.length,
    cuts: cuts.slice(0, MOST_NOTES),
    cutsInAll: cuts.length,
    otherColourChapters,
    sample,
  };
}
