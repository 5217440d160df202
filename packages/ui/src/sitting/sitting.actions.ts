import type { Answer, Game, PlayerRecord, PracticeLibrary, Question, Verdict } from '@chessdrills/contracts/http';
import type { ListChoice } from '@chessdrills/drills';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../api/failure';
import type { Plan } from './plan';
import type { Shown, SittingState } from './sitting-state';

export const SittingActions = createActionGroup({
  source: 'Sitting',
  events: {
    opened: props<{ plan: Plan }>(),
    /** A sitting of any drills, which has no plan: its questions are asked for by `playMixed`. */
    mixOpened: emptyProps(),
    /** By the browser's Back, to an explanation or a summary; or by a reload, to a question. */
    returned: props<{ kept: SittingState }>(),
    /** Back to the ready screen. */
    reopened: emptyProps(),
    /** On the ready screen. */
    planChanged: props<{ plan: Plan }>(),
    listsChosen: props<{ lists: ListChoice }>(),
    questionRequested: props<{ newSitting: boolean }>(),
    answered: props<{ answer: Answer }>(),
    shown: props<{ shown: Shown }>(),
    /** The player is busy with the explanation in some other way, so it must not go on by itself. */
    lingered: emptyProps(),
    gameRetried: emptyProps(),
    steppedTo: props<{ ply: number }>(),
    summaryRequested: emptyProps(),
    left: emptyProps(),
  },
});

export const SittingClockActions = createActionGroup({
  source: 'Sitting Clock',
  events: { ranOut: emptyProps(), advanced: emptyProps(), leftQuestionRanOut: emptyProps() },
});

export const SittingApiActions = createActionGroup({
  source: 'Sitting API',
  events: {
    recordLoaded: props<{ record: PlayerRecord; rankable: boolean; loadedAt: number }>(),
    recordFailed: props<{ failure: Failure }>(),
    questionOpened: props<{ question: Question; startedAt: number; missesLeft?: number }>(),
    questionFailed: props<{ failure: Failure }>(),
    rankedQuestionCutOff: props<{ failure: Failure }>(),
    /** What came back is an open ranked question that belongs on another page. */
    otherQuestionFound: emptyProps(),
    verdictGiven: props<{ id: string; verdict: Verdict }>(),
    answerFailed: props<{ id: string; failure: Failure }>(),
    gameLoaded: props<{ game: Game }>(),
    gameFailed: props<{ failure: Failure }>(),
    librariesLoaded: props<{ libraries: PracticeLibrary[] }>(),
  },
});
