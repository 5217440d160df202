import type {
  Game,
  NewReport,
  PlayerRecord,
  PracticeLibrary,
  QuestionOf,
  VerdictOf,
} from '@chessdrills/contracts/http';
import type { Level, ListChoice } from '@chessdrills/drills';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../shared/api/failure';
import type { EntryInput } from '../shared/count/entry';

/** The index of a marked square, or the game. */
export type Shown = number | 'game';

export const DrillPageActions = createActionGroup({
  source: 'Drill Page',
  events: {
    practiceOpened: props<{ level: Level; library?: string }>(),
    rankedOpened: emptyProps(),
    listsChosen: props<{ lists: ListChoice }>(),
    questionRequested: props<{ newSitting: boolean }>(),
    entered: props<{ input: EntryInput }>(),
    submitted: emptyProps(),
    shown: props<{ shown: Shown }>(),
    gameRetried: emptyProps(),
    steppedTo: props<{ ply: number }>(),
    reportOpened: emptyProps(),
    reported: props<{ report: NewReport }>(),
    summaryRequested: emptyProps(),
    left: emptyProps(),
  },
});

export const DrillClockActions = createActionGroup({
  source: 'Drill Clock',
  events: { ranOut: emptyProps(), advanced: emptyProps(), leftQuestionRanOut: emptyProps() },
});

export const DrillApiActions = createActionGroup({
  source: 'Drill API',
  events: {
    recordLoaded: props<{ record: PlayerRecord; loadedAt: number }>(),
    recordFailed: props<{ failure: Failure }>(),
    questionOpened: props<{ question: QuestionOf<'count'>; startedAt: number }>(),
    questionFailed: props<{ failure: Failure }>(),
    rankedQuestionCutOff: props<{ failure: Failure }>(),
    verdictGiven: props<{ id: string; verdict: VerdictOf<'count'> }>(),
    answerFailed: props<{ id: string; failure: Failure }>(),
    gameLoaded: props<{ game: Game }>(),
    gameFailed: props<{ failure: Failure }>(),
    librariesLoaded: props<{ libraries: PracticeLibrary[] }>(),
    reportFiled: emptyProps(),
    reportFailed: props<{ failure: Failure }>(),
  },
});
