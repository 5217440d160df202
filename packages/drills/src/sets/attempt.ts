import { DrillError } from '../drill-error';
import type { Answer } from '../play/decide';
import type { Channel } from '../play/events';
import { drillOf, type Given } from '../registry';
import type { SetEntry, SetQuestion } from './question';

export interface SetAnswer {
  slot: number;
  given: Given;
  error: number;
  millis: number;
  time: number;
  channel: Channel;
}

/** One player's way through a set. It only goes forwards, and is apart from whatever else they play. */
export interface Attempt {
  /** In order. Some may be to questions that have since left the set. */
  answers: SetAnswer[];
  /** The question whose clock is running. */
  open: { slot: number; askedAt: number } | null;
}

export const NEW_ATTEMPT: Attempt = { answers: [], open: null };

/** Undefined once the attempt is finished. */
export function nextEntry(outline: SetEntry[], { answers }: Attempt): SetEntry | undefined {
  const last = answers.at(-1)?.slot ?? -1;
  return outline.find(({ slot }) => slot > last);
}

/** Those that count: the answer to the set's first question, to its second, and so on. */
export function answersIn(outline: SetEntry[], { answers }: Pick<Attempt, 'answers'>): SetAnswer[] {
  return answers.filter((answer) => outline.some(({ slot }) => slot === answer.slot));
}

export const answerAt = ({ answers }: Attempt, slot: number) => answers.find((answer) => answer.slot === slot);

/** Starts the next question's clock, unless it is running. Returns the same attempt if nothing changes. */
export function withNextOpen(attempt: Attempt, outline: SetEntry[], now: number): Attempt {
  const next = nextEntry(outline, attempt);
  if (!next) throw new DrillError('unable', 'SET_DONE', 'You have answered every question. The first attempt counts.');
  return attempt.open?.slot === next.slot ? attempt : { ...attempt, open: { slot: next.slot, askedAt: now } };
}

export const noSuchQuestion = () => new DrillError('missing', 'QUESTION_NOT_FOUND', 'You have no such question.');

/** The first answer stands. Returns the same attempt after any other. */
export function withSetAnswer(
  attempt: Attempt,
  question: SetQuestion,
  { slot, answer, time, channel }: Pick<SetAnswer, 'slot' | 'time' | 'channel'> & { answer: Answer },
): Attempt {
  const askedAt = attempt.open?.slot === slot ? attempt.open.askedAt : undefined;
  if (askedAt === undefined && !answerAt(attempt, slot)) throw noSuchQuestion();
  const drill = drillOf(question);
  const given = drill.read(question, answer);
  if (given === undefined) throw new DrillError('invalid', drill.unreadable.reason, drill.unreadable.message);
  if (askedAt === undefined) return attempt;
  const millis = Math.min(Math.max(1, time - askedAt), drill.mostMillis);
  const { error } = drill.mark(question, given);
  return { answers: [...attempt.answers, { slot, given, error, millis, time, channel }], open: null };
}
