import { FORGIVENESS_WINDOW } from '../defaults';
import { listsOf, type List, type ListChoice } from '../lists';
import { withRecent } from '../positions/position-key';
import type { Series } from '../registry';
import type { AskedQuestion, ClosedQuestion, PlayEvent } from './events';
import { canContinue, newSitting, sittingLength, withinReach, type Sitting } from './sitting';
import { withSitting, type BestSittings } from './summary';

/** What a player's next question or answer depends on. It stays this small however long they play. */
export interface PlayState {
  /** How many events there have been. */
  version: number;
  open: AskedQuestion | null;
  sitting: Sitting | null;
  bests: BestSittings;
  /** The keys of the latest positions, oldest first. */
  recent: number[];
  /**
   * Ranked questions to go before another timeout can be forgiven: in all, and on each list, or throwaway answers on
   * one list would buy free passes on the other. Each points table counts by itself.
   */
  untilForgiveness: Partial<Record<List | Series | 'any', number>>;
}

export const NOT_PLAYED: PlayState = {
  version: 0,
  open: null,
  sitting: null,
  bests: {},
  recent: [],
  untilForgiveness: { any: 0, normal: 0, blitz: 0 },
};

export function isRanked({ lists }: { lists: ListChoice }): boolean {
  return lists !== 'none';
}

/** The sitting that a question belongs to. One of another kind gives way only when the question is closed. */
export function sittingOf({ sitting }: PlayState, question: AskedQuestion): Sitting {
  const own = sitting && canContinue(sitting, question) ? sitting : newSitting(question);
  return withinReach(own, question.questionsLeft);
}

export function isLastOfSitting(state: PlayState, question: AskedQuestion): boolean {
  const sitting = sittingOf(state, question);
  return sitting.errors.length === sittingLength(sitting) - 1;
}

export function evolvePlay<State extends PlayState>(state: State, { type, data }: PlayEvent): State {
  const version = state.version + 1;
  if (type === 'QuestionAsked') {
    const sitting = data.startsOver ? null : state.sitting;
    return { ...state, version, open: data.question, sitting, recent: withRecent(state.recent, data.question) };
  }
  return {
    ...state,
    version,
    open: null,
    sitting: data.summary ? null : data.sitting,
    bests: data.summary ? withSitting(state.bests, data.sitting) : state.bests,
    untilForgiveness: untilForgiveness(state, data),
  };
}

const countersOf = ({ lists, series }: AskedQuestion) => (series ? [series] : ['any' as const, ...listsOf(lists)]);

export function isForgivable(state: PlayState, question: AskedQuestion): boolean {
  return countersOf(question).every((counter) => !state.untilForgiveness[counter]);
}

function untilForgiveness(state: PlayState, { question, outcome }: ClosedQuestion): PlayState['untilForgiveness'] {
  if (outcome === 'void' || !isRanked(question)) return state.untilForgiveness;
  const until = { ...state.untilForgiveness };
  for (const counter of countersOf(question)) {
    until[counter] = outcome === 'forgiven' ? FORGIVENESS_WINDOW - 1 : Math.max(0, (until[counter] ?? 0) - 1);
  }
  return until;
}
