import { FORGIVENESS_WINDOW } from '../defaults';
import { listsOf, type List, type ListChoice } from '../lists';
import { withRecent } from '../positions/position-key';
import { withRated, type RatedAnswer, type Ratings } from '../ratings/ratings';
import type { Series } from '../registry';
import { todayAfterAsking, todayAfterClosing } from '../today/in-play';
import type { TodaySession } from '../today/session';
import type { AskedQuestion, ClosedQuestion, PlayEvent } from './events';
import { canContinue, newSitting, sittingLength, withinReach, type Sitting } from './sitting';
import { withSitting, type BestSittings } from './summary';

/** What a player's next question or answer depends on. It stays this small however long they play. */
export interface PlayState {
  /** How many events there have been. */
  version: number;
  open: AskedQuestion | null;
  sitting: Sitting | null;
  /** The latest session, of whatever day. */
  today?: TodaySession;
  bests: BestSittings;
  ratings: Ratings;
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
  ratings: {},
  recent: [],
  untilForgiveness: { any: 0, normal: 0, blitz: 0 },
};

export function isRanked({ lists }: { lists: ListChoice }): boolean {
  return lists !== 'none';
}

/** The sitting that a question belongs to. One of another kind gives way only when the question is closed. */
export function sittingOf({ sitting }: PlayState, question: AskedQuestion): Sitting {
  // A question of Today stands alone, and leaves the unfinished sitting as it is.
  if (question.today) return withinReach(newSitting(question), 1);
  const own = sitting && canContinue(sitting, question) ? sitting : newSitting(question);
  return withinReach(own, question.questionsLeft);
}

export function isLastOfSitting(state: PlayState, question: AskedQuestion): boolean {
  const sitting = sittingOf(state, question);
  return !question.today && sitting.errors.length === sittingLength(sitting) - 1;
}

export function evolvePlay<State extends PlayState>(state: State, { type, data }: PlayEvent): State {
  const version = state.version + 1;
  if (type === 'QuestionAsked') {
    const [open, sitting] = [data.question, data.startsOver ? null : state.sitting];
    const today = todayAfterAsking(state.today, open);
    return { ...state, version, open, sitting, today, recent: withRecent(state.recent, open) };
  }
  return {
    ...state,
    version,
    open: null,
    sitting: data.question.today ? state.sitting : data.summary ? null : data.sitting,
    today: todayAfterClosing(state.today, data),
    bests: data.summary ? withSitting(state.bests, data.sitting) : state.bests,
    ratings: ratingsAfter(state.ratings, data),
    untilForgiveness: untilForgiveness(state, data),
  };
}

/** The same object unless the answer is rated. */
export function ratingsAfter(
  ratings: Ratings,
  { question, outcome, given, error }: Pick<ClosedQuestion, 'question' | 'outcome' | 'given' | 'error'>,
): Ratings {
  if (outcome !== 'answered') return ratings;
  return withRated(ratings, { ...question, given, error, timedOut: false } as RatedAnswer);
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
