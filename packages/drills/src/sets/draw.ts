import { cardDeck } from '../cards/deck';
import { noGames } from '../cards/own-cards';
import { nothingToAsk } from '../cards/refusals';
import { DrillError } from '../drill-error';
import { LEVELS } from '../drills/count/question';
import { drawQuestion, type Exercise, type Sources } from '../play/exercise';
import { positionKey } from '../positions/position-key';
import { shuffled } from '../random';
import { MOST_SET_QUESTIONS } from './limits';
import { entryOf, isSameQuestion, overlap, shareable } from './question';
import type { SetDrill, SetEntry, SetQuestion } from './question';
import { tacticOn } from './tactic-on';

/** Some questions of one drill. The drill checks its options. */
export interface SetPart {
  drill: SetDrill;
  count: number;
  level?: number;
  quadrant?: boolean;
  library?: string;
  fen?: string;
  move?: string;
}

/** What a part is drawn from. `recent` has the keys of the positions that the set has already. */
export type SetSources = (library: string | undefined, recent: number[]) => Sources;

/** How many repeats in a row are drawn before the source is taken to have nothing else. */
const MOST_DRAWS = 10;
const NO_CARDS = 'Your games have no mistake with a clear answer. Add more games, or choose another drill.';

const invalidPart = (message: string) => new DrillError('invalid', 'INVALID_PART', message);

function requireSense({ drill, count, level, quadrant, library, fen, move }: SetPart): void {
  const isTactic = drill === 'safe' || drill === 'threat';
  if (!Number.isInteger(count) || count < 1) throw invalidPart('A part has at least one question.');
  if (level !== undefined && !isTactic && drill !== 'count') throw invalidPart('This drill has no levels.');
  if (quadrant && drill !== 'board') throw invalidPart('Only the whole board has quarters.');
  if (library && drill === 'mistake') throw invalidPart('Mistakes come from your own games, and not from a library.');
  if (fen && (library || count > 1 || level))
    throw invalidPart('A position is one question, with no level or library.');
  if (move && !(fen && isTactic)) throw invalidPart('A move goes with a position, in “Safe or not?” or a threat.');
}

type Asked = Exercise & Pick<SetPart, 'level' | 'quadrant'> & { card?: string };

async function drawOne(exercise: Asked, sources: Sources): Promise<SetQuestion> {
  const { kind, drawn } = await drawQuestion(exercise, 'none', sources);
  if (drawn.drill === 'opening') throw invalidPart('A set cannot have openings.');
  return shareable({ ...drawn, level: kind.level, series: kind.series });
}

async function onPosition({ drill, quadrant, move }: SetPart, fen: string, sources: Sources, held: SetEntry[]) {
  const isTactic = drill === 'safe' || drill === 'threat';
  const question = await (isTactic ? tacticOn(drill, fen, move, sources) : drawOne({ drill, fen, quadrant }, sources));
  if (!held.some((entry) => isSameQuestion(entry, entryOf(question, 0)))) return question;
  throw new DrillError('unable', 'ALREADY_IN_SET', 'The set has this question already.');
}

async function fromMistakes(sources: Sources, held: SetEntry[]): Promise<SetQuestion | undefined> {
  const { ownCards, retired, random } = sources;
  if (!ownCards) throw noGames();
  const list = await ownCards.list();
  const deck = cardDeck(list, new Map(), retired);
  if (deck.length === 0) throw nothingToAsk(list, deck, ownCards.now, NO_CARDS);
  const isNew = (fen: string) => !held.some((entry) => positionKey(entry.fen) === positionKey(fen));
  const card = shuffled(deck, random).find(({ position }) => isNew(position));
  return card && drawOne({ drill: 'mistake', card: card.id }, sources);
}

/** Each is drawn by itself, so no count of the earlier answers tells the next. The maker's motifs steer none. */
async function atRandom(part: SetPart, { ownCards, ...sources }: Sources, held: SetEntry[]) {
  const { drill, quadrant, library } = part;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const level = part.level ?? (drill === 'count' ? shuffled(LEVELS, sources.random)[0] : undefined);
    try {
      const question = await drawOne({ drill, level, quadrant, library }, sources);
      if (!held.some((entry) => overlap(entry, entryOf(question, 0)))) return question;
    } catch (error) {
      // A small library may lack a level, and a mix does without it.
      if (level === part.level || !hasNoPositions(error) || draws === MOST_DRAWS - 1) throw error;
    }
  }
  return undefined;
}

/** Whether a refusal says that a source has nothing to give at present. */
export function hasNoPositions(error: unknown): boolean {
  const reasons: unknown[] = ['NO_POSITIONS', 'TOO_FEW_POSITIONS', 'POSITIONS_BEING_CHECKED'];
  return error instanceof Error && 'reason' in error && reasons.includes(error.reason);
}

function tooFew({ drill }: SetPart, found: number): DrillError {
  const source = drill === 'mistake' ? 'your mistakes' : 'that choice';
  const message = `There are too few different positions for ${source}: ${found} can be added. Ask for fewer.`;
  return new DrillError('unable', 'TOO_FEW_POSITIONS', message);
}

function requireRoom(outline: SetEntry[], more: number): void {
  if (outline.length + more <= MOST_SET_QUESTIONS) return;
  throw new DrillError('invalid', 'TOO_MANY_QUESTIONS', `A set has at most ${MOST_SET_QUESTIONS} questions.`);
}

export const questionsIn = (parts: SetPart[]) => parts.reduce((sum, { count }) => sum + count, 0);

export function requireParts(parts: SetPart[], outline: SetEntry[]): void {
  if (parts.length === 0) throw invalidPart('Ask for at least one question.');
  parts.forEach(requireSense);
  requireRoom(outline, questionsIn(parts));
}

/** The questions to follow `outline`, in the order of their parts. No position is drawn that the set has already. */
export async function drawParts(parts: SetPart[], outline: SetEntry[], sourcesFor: SetSources) {
  requireParts(parts, outline);
  const [held, questions] = [[...outline], [] as SetQuestion[]];
  for (const part of parts) {
    for (let found = 0; found < part.count; found++) {
      const recent = held.map(({ fen, seenAs }) => positionKey(seenAs ?? fen));
      const sources = sourcesFor(part.library, recent);
      const drawn = () => (part.drill === 'mistake' ? fromMistakes(sources, held) : atRandom(part, sources, held));
      const question = await (part.fen ? onPosition(part, part.fen, sources, held) : drawn());
      if (!question) throw tooFew(part, found);
      questions.push(question);
      held.push(entryOf(question, held.length));
    }
  }
  return questions;
}
