import type { Level } from '../drills/count/question';
import type { Focus } from '../play/sitting';
import type { DrillName, FactsOf, GivenOf } from '../registry';
import type { Provenance } from '../supply';

/** Where a position came from, which a retry keeps. */
export type Origin = Pick<Provenance, 'source' | 'isPrivate'>;

/** What was asked and what was answered. */
export type Submission<Name extends DrillName = DrillName> = {
  [Each in Name]: FactsOf<Each> & Origin & { drill: Each; given: GivenOf<Each>; level?: Level };
}[Name];

/** A scored answer: all that progress is computed from. */
export type Answered = Submission & {
  /** When it was given. One from the practice app may come after later ones. */
  time: number;
  millis: number;
  error: number;
  timedOut: boolean;
  ranked: boolean;
  focus?: Focus;
  /** As it was written into the question. */
  difficulty?: number;
};

/** A retry, a card and a position of one's own have been seen before, and a set's answers can be passed on. */
export function isUnseen({ focus }: Pick<Answered, 'focus'>): boolean {
  return focus !== 'misses' && focus !== 'position' && focus !== 'cards' && focus !== 'set';
}

/** It takes longer and is missed more often than the usual question, so the two are never measured together. */
export function isSeenAhead(submission: Submission): boolean {
  return submission.drill === 'count' && submission.leadUp !== undefined;
}
