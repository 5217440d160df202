import { focusMessage, submissionCodec } from '@chessdrills/contracts/codecs';
import { CountAnswer, DrillEvent, QuestionClosed } from '@chessdrills/contracts/drill';
import { LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import { drillOf, type ClosedQuestion } from '@chessdrills/drills';
import type { Abridgement } from '@chessdrills/runtime';
import type { PlayerEvent } from '../domain/events';
import { publish } from './published';

const NO_ANSWER = QuestionClosed.create();
const NO_COUNT = CountAnswer.create();

/** No more of the question than tells where its answer counts. */
function scoredAs({ question, given }: ClosedQuestion): QuestionClosed['drill'] {
  if (drillOf(question).score === null) return undefined;
  if (question.drill === 'count') return { $case: 'count', value: { ...NO_COUNT, leadUp: question.leadUp ?? [] } };
  return submissionCodec.encode({ ...question, given, level: question.level ?? undefined });
}

function publishScore(stored: PlayerEvent): Uint8Array | undefined {
  if (stored.type !== 'QuestionClosed') return publish(stored);
  const { question, outcome, millis, error } = stored.data;
  const value = {
    ...NO_ANSWER,
    lists: LIST_CHOICE.value(question.lists),
    outcome: OUTCOME.value(outcome),
    millis,
    error,
    focus: focusMessage(question.focus),
    drill: scoredAs(stored.data),
  };
  return DrillEvent.encode({ event: { $case: 'questionClosed', value } }).finish();
}

const types = (...names: PlayerEvent['type'][]) => names;
const PRIVATE = [['sitting'], ['summary']] satisfies [keyof ClosedQuestion][];

/** What replay reads: the answers in full, or only their scores. */
export const abridgements: Record<string, Abridgement> = {
  answers: { without: { types: types('QuestionAsked'), fields: PRIVATE }, publish },
  scores: {
    without: { types: types('QuestionAsked', 'ResultUploaded'), fields: [...PRIVATE, ['question', 'squares']] },
    publish: publishScore,
  },
};
