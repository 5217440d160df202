import type { PlayerRecord } from '@chessdrills/contracts/http';
import { TIME_LIMIT_MILLIS, type ListChoice } from '@chessdrills/drills';
import { createFeature, createReducer, on } from '@ngrx/store';
import { isWait } from '../api/failure';
import type { Plan } from './plan';
import type { SittingState } from './sitting-state';
import { SittingActions, SittingApiActions, SittingClockActions } from './sitting.actions';

const unanswered = { verdict: null, shown: null, game: null, gameFailure: null, ply: 0, busy: false, failure: null };

const initial: SittingState = {
  ...unanswered,
  step: 'ready',
  plan: null,
  lists: null,
  library: null,
  record: null,
  rankable: false,
  question: null,
  missesLeft: null,
  startedAt: 0,
};

/** Play already under way comes before the saved default. */
function listsIn({ openRanked, sitting, defaultLists }: PlayerRecord, plan: Plan | null): ListChoice {
  const underWay = [openRanked, sitting].map((play) => (play?.series === plan?.series ? play?.lists : undefined));
  const suits = (lists?: ListChoice) => lists && (lists !== 'none' || plan?.ready === 'rankedOrPractice');
  return [...underWay, defaultLists].find(suits) ?? 'both';
}

function readyAgain({ plan, lists, library }: SittingState): SittingState {
  return { ...initial, plan, lists, library };
}

export const sitting = createFeature({
  name: 'sitting',
  reducer: createReducer(
    initial,
    on(SittingActions.left, () => initial),
    on(SittingActions.opened, (_, { plan }): SittingState => ({
      ...initial,
      step: plan.ready ? 'ready' : 'question',
      plan,
      lists: plan.request.lists ?? null,
      busy: !plan.ready,
    })),
    on(SittingActions.mixOpened, (): SittingState => ({ ...initial, step: 'question', lists: 'none', busy: true })),
    on(SittingActions.returned, (_, { kept }) => kept),
    on(SittingActions.reopened, SittingApiActions.otherQuestionFound, readyAgain),
    on(SittingActions.planChanged, (state, { plan }) => ({ ...state, plan })),
    on(SittingActions.listsChosen, (state, { lists }) => ({ ...state, lists })),
    on(SittingApiActions.librariesLoaded, (state, { libraries }) => ({
      ...state,
      library: libraries.find(({ id }) => id === state.plan?.request.library) ?? null,
    })),
    on(SittingApiActions.recordLoaded, (state, { record, rankable, loadedAt }) => ({
      ...state,
      record,
      rankable,
      startedAt: loadedAt + (record.openRanked?.remainingMillis ?? 0) - TIME_LIMIT_MILLIS,
      lists: state.lists ?? (rankable ? listsIn(record, state.plan) : 'none'),
      failure: null,
    })),
    on(SittingApiActions.recordFailed, (state, { failure }) => ({ ...state, failure })),

    on(SittingActions.questionRequested, SittingClockActions.advanced, (state) => ({ ...state, busy: true })),
    on(SittingApiActions.questionOpened, (state, { question, startedAt, missesLeft }): SittingState => ({
      ...state,
      ...unanswered,
      step: 'question',
      question,
      startedAt,
      missesLeft: missesLeft ?? null,
    })),
    on(SittingApiActions.questionFailed, (state, { failure }): SittingState => {
      if (isWait(failure)) return { ...state, step: 'waiting', failure };
      return failure.outage ? { ...state, failure } : { ...state, step: 'stopped', busy: false, failure };
    }),
    on(SittingApiActions.rankedQuestionCutOff, (state, { failure }) => ({ ...readyAgain(state), failure })),

    on(SittingActions.answered, (state) => ({ ...state, busy: true })),
    on(SittingApiActions.verdictGiven, (state, { id, verdict }): SittingState => {
      if (id !== state.question?.id) return state;
      return { ...state, step: 'review', verdict, busy: false, failure: null };
    }),
    on(SittingApiActions.answerFailed, (state, { id, failure }): SittingState => {
      if (id !== state.question?.id) return state;
      const step = failure.reason === 'QUESTION_REPLACED' ? 'stopped' : state.step;
      return { ...state, step, busy: failure.outage, failure };
    }),

    on(SittingActions.shown, (state, { shown }) => ({ ...state, shown, ply: state.game?.ply ?? 0 })),
    on(SittingApiActions.gameLoaded, (state, { game }) => ({ ...state, game, gameFailure: null, ply: game.ply })),
    on(SittingApiActions.gameFailed, (state, { failure }) => ({ ...state, gameFailure: failure })),
    on(SittingActions.steppedTo, (state, { ply }) => ({
      ...state,
      ply: Math.max(0, Math.min(ply, state.game?.moves.length ?? 0)),
    })),
    on(SittingActions.summaryRequested, (state): SittingState => ({ ...state, step: 'summary', shown: null })),
  ),
});
