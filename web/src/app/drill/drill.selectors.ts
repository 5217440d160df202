import type { QuestionOf, VerdictOf } from '@chessdrills/contracts/http';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS, type Sitting } from '@chessdrills/drills';
import { createSelector } from '@ngrx/store';
import type { Color } from 'chessops';
import { EMPTY_BOARD } from '../shared/board/board';
import { entryMarks, markText, solutionMarks } from '../shared/count/marks';
import { LEVEL_NAMES } from '../shared/course/levels';
import { gameLine } from '../shared/game/game-line';
import { LIST_NAMES } from '../shared/lists/list-names';
import { session } from '../shared/session/session.reducer';
import { drill } from './drill.reducer';
import { verdictText } from './verdict-text';

export const selectGameLine = createSelector(drill.selectGame, (game) => (game ? gameLine(game) : []));

export const selectPosition = createSelector(
  drill.selectQuestion,
  drill.selectShown,
  drill.selectPly,
  selectGameLine,
  (question, shown, ply, line) =>
    (shown === 'game' && line[ply]) || { fen: question?.fen ?? EMPTY_BOARD, move: undefined },
);

export const selectOrientation = createSelector(
  drill.selectQuestion,
  session.selectPreferences,
  (question, { orientation }): Color => {
    if (orientation !== 'turn') return orientation;
    return question?.fen.split(' ')[1] === 'b' ? 'black' : 'white';
  },
);

export const selectMarks = createSelector(drill.selectDrillState, ({ question, entry, verdict, shown }) =>
  verdict
    ? solutionMarks(verdict.solution, shown === 'game' ? null : shown)
    : entryMarks(question?.squares ?? [], entry),
);

export const selectSitting = createSelector(
  drill.selectDrillState,
  ({ verdict, question, record, lists }): Sitting | null => {
    const unfinished = record?.sitting?.lists === lists ? record.sitting : null;
    return verdict?.sitting ?? question?.sitting ?? unfinished;
  },
);

/** Named after the question on the board, which is an open ranked one whatever was asked for. */
export const selectTitle = createSelector(drill.selectDrillState, (state) => {
  const { lists, level } = state.question ?? state;
  if (level) return `Level ${level} · ${state.libraryName ?? LEVEL_NAMES[level].name}`;
  return lists ? `Ranked · ${LIST_NAMES[lists]}` : 'Ranked';
});

/** The clock runs for the question on the board, or for a ranked one that was left open. */
export const selectRunningClock = createSelector(drill.selectDrillState, ({ step, question, record, startedAt }) => {
  if (step === 'question' && question) return { startedAt, limitMillis: question.limitMillis };
  return step === 'ready' && record?.openRanked ? { startedAt, limitMillis: TIME_LIMIT_MILLIS } : null;
});

export const selectAnnouncement = createSelector(drill.selectQuestion, drill.selectVerdict, (question, verdict) => {
  if (verdict) return announceVerdict(verdict);
  return question ? announceQuestion(question) : '';
});

function announceQuestion({ sitting, squares }: QuestionOf<'count'>): string {
  return `Question ${sitting.errors.length + 1} of ${SITTING_LENGTH}. Count ${squares.join(', ')}.`;
}

function announceVerdict(verdict: VerdictOf<'count'>): string {
  const { headline, detail } = verdictText(verdict);
  return [headline, detail, ...solutionMarks(verdict.solution, null).map(markText)].join('. ');
}
