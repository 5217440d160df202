import type { Game, PlayerRecord, QuestionOf, VerdictOf } from '@chessdrills/contracts/http';
import { SQUARES_PER_QUESTION, TIME_LIMIT_MILLIS, type Level, type ListChoice } from '@chessdrills/drills';
import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '../shared/api/failure';
import { blankEntry, enter, type Entry } from '../shared/count/entry';
import { firstMiss } from '../shared/count/marks';
import { DrillApiActions, DrillClockActions, DrillPageActions, type Shown } from './drill.actions';

interface DrillState {
  /** Ranked play waits at `ready` for a press. `stopped` is a refusal that only a new question can get past. */
  step: 'ready' | 'question' | 'review' | 'summary' | 'stopped';
  /** What the next question is asked for. The lists are null until the record gives their default. */
  lists: ListChoice | null;
  level: Level | null;
  /** The one library that is practised on, if the player chose one. */
  library: string | null;
  libraryName: string | null;
  libraryIsOwn: boolean;
  record: PlayerRecord | null;
  question: QuestionOf<'count'> | null;
  /** When the server's clock started, by this device's. */
  startedAt: number;
  entry: Entry;
  verdict: VerdictOf<'count'> | null;
  shown: Shown;
  game: Game | null;
  gameFailure: Failure | null;
  ply: number;
  report: 'none' | 'sending' | 'filed';
  reportFailure: Failure | null;
  /** A question or a verdict is on its way. The step before it stays on screen meanwhile. */
  busy: boolean;
  failure: Failure | null;
}

const unanswered = {
  entry: blankEntry(SQUARES_PER_QUESTION),
  verdict: null,
  shown: 0,
  game: null,
  gameFailure: null,
  ply: 0,
  report: 'none' as const,
  reportFailure: null,
  busy: false,
  failure: null,
};

const initial: DrillState = {
  ...unanswered,
  step: 'ready',
  lists: null,
  level: null,
  library: null,
  libraryName: null,
  libraryIsOwn: false,
  record: null,
  question: null,
  startedAt: 0,
};

/** Play already under way comes before the saved default. */
function rankedListsIn({ openRanked, sitting, defaultLists }: PlayerRecord): ListChoice {
  return [openRanked?.lists, sitting?.lists, defaultLists].find((lists) => lists && lists !== 'none') ?? 'both';
}

export const drill = createFeature({
  name: 'drill',
  reducer: createReducer(
    initial,
    on(DrillPageActions.rankedOpened, DrillPageActions.left, () => initial),
    on(DrillPageActions.practiceOpened, (_, { level, library = null }): DrillState => ({
      ...initial,
      step: 'question',
      lists: 'none',
      level,
      library,
      busy: true,
    })),
    on(DrillApiActions.librariesLoaded, (state, { libraries }) => {
      const chosen = libraries.find(({ id }) => id === state.library);
      return { ...state, libraryName: chosen?.name ?? null, libraryIsOwn: chosen?.own ?? false };
    }),
    on(DrillPageActions.listsChosen, (state, { lists }) => ({ ...state, lists })),
    on(DrillApiActions.recordLoaded, (state, { record, loadedAt }) => ({
      ...state,
      record,
      startedAt: loadedAt + (record.openRanked?.remainingMillis ?? 0) - TIME_LIMIT_MILLIS,
      lists: record.openRanked?.lists ?? state.lists ?? rankedListsIn(record),
      failure: null,
    })),
    on(DrillApiActions.recordFailed, (state, { failure }) => ({ ...state, failure })),

    on(DrillPageActions.questionRequested, DrillClockActions.advanced, (state) => ({ ...state, busy: true })),
    on(DrillApiActions.questionOpened, (state, { question, startedAt }): DrillState => ({
      ...state,
      ...unanswered,
      step: 'question',
      question,
      startedAt,
    })),
    on(DrillApiActions.questionFailed, (state, { failure }): DrillState =>
      failure.outage ? { ...state, failure } : { ...state, step: 'stopped', busy: false, failure },
    ),
    on(DrillApiActions.rankedQuestionCutOff, ({ lists }, { failure }) => ({ ...initial, lists, failure })),

    on(DrillPageActions.entered, (state, { input }) =>
      state.busy ? state : { ...state, entry: enter(state.entry, input) },
    ),
    on(DrillPageActions.submitted, DrillClockActions.ranOut, (state) => ({ ...state, busy: true })),
    on(DrillApiActions.verdictGiven, (state, { id, verdict }): DrillState => {
      if (id !== state.question?.id) return state;
      return { ...state, step: 'review', verdict, shown: firstMiss(verdict.solution), busy: false, failure: null };
    }),
    on(DrillApiActions.answerFailed, (state, { id, failure }): DrillState => {
      if (id !== state.question?.id) return state;
      const step = failure.reason === 'QUESTION_REPLACED' ? 'stopped' : state.step;
      return { ...state, step, busy: failure.outage, failure };
    }),

    on(DrillPageActions.shown, (state, { shown }) => ({ ...state, shown, ply: state.game?.ply ?? 0 })),
    on(DrillApiActions.gameLoaded, (state, { game }) => ({ ...state, game, gameFailure: null, ply: game.ply })),
    on(DrillApiActions.gameFailed, (state, { failure }) => ({ ...state, gameFailure: failure })),
    on(DrillPageActions.steppedTo, (state, { ply }) => ({
      ...state,
      ply: Math.max(0, Math.min(ply, state.game?.moves.length ?? 0)),
    })),
    on(DrillPageActions.reported, (state): DrillState => ({ ...state, report: 'sending', reportFailure: null })),
    on(DrillApiActions.reportFiled, (state): DrillState => ({ ...state, report: 'filed' })),
    on(DrillApiActions.reportFailed, (state, { failure }): DrillState => ({
      ...state,
      report: 'none',
      reportFailure: failure,
    })),
    on(DrillPageActions.summaryRequested, (state): DrillState => ({ ...state, step: 'summary', shown: 0 })),
  ),
});
