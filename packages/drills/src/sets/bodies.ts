// A set's questions and verdicts are those of any drill, in a sitting that is the whole set.
import { RULES_VERSION } from '../drills/count/ideas';
import { questionBody, verdictBody } from '../play/bodies';
import type { AskedQuestion, ClosedQuestion } from '../play/events';
import type { Sitting } from '../play/sitting';
import { NOT_PLAYED } from '../play/state';
import type { PlayerData } from '../supply';
import { answersIn, type Attempt, type SetAnswer } from './attempt';
import { setQuestionId } from './ids';
import type { SetEntry, SetQuestion } from './question';

/** One question of one attempt. */
export interface SetPlace {
  outline: SetEntry[];
  attempt: Attempt & { id: string };
  question: SetQuestion;
  slot: number;
}

/** A set's question is the same for everyone, so it reads nothing of its player's or its maker's. */
export const NOBODY: PlayerData = {
  studies: () => Promise.resolve([]),
  catalogue() {
    throw new Error('A set has no openings');
  },
};

const IN_A_SET = { lists: 'none', focus: 'set' } as const;

function sittingAt({ outline, attempt, question: { level, series }, slot }: SetPlace): Sitting {
  const answers = answersIn(outline, attempt).filter((answer) => answer.slot <= slot);
  const millis = answers.reduce((sum, answer) => sum + answer.millis, 0);
  return { ...IN_A_SET, level, series, errors: answers.map(({ error }) => error), millis, length: outline.length };
}

function askedAt({ attempt, question, slot }: SetPlace, asked: Pick<AskedQuestion, 'askedAt' | 'channel'>) {
  return { ...question, ...IN_A_SET, ...asked, id: setQuestionId(attempt.id, slot), rulesVersion: RULES_VERSION };
}

/** Holds nothing of the solution or the game. */
export function setQuestionBody(place: SetPlace, asked: Pick<AskedQuestion, 'askedAt' | 'channel'>, now: number) {
  return questionBody({ ...NOT_PLAYED, sitting: sittingAt(place) }, askedAt(place, asked), now, NOBODY);
}

/** It leaves later answers out of its sitting, so that a repeat gets the first verdict. */
export function closedInSet(place: SetPlace, { given, error, millis, time, channel }: SetAnswer): ClosedQuestion {
  const question = askedAt(place, { askedAt: time - millis, channel });
  return { question, outcome: 'answered', given, error, millis, sitting: sittingAt(place), summary: null };
}

export const setVerdictBody = (place: SetPlace, answer: SetAnswer) => verdictBody(closedInSet(place, answer), NOBODY);
