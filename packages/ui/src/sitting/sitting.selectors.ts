import type { Sitting } from '@chessdrills/contracts/http';
import { SITTING_LENGTH, TIME_LIMIT_MILLIS } from '@chessdrills/drills';
import { createSelector } from '@ngrx/store';
import type { Color, SquareName } from 'chessops';
import { EMPTY_BOARD } from '../board/board';
import { SERIES_ENTRIES } from '../drill-tiles/drill-catalogue';
import { gameLine } from '../game/game-line';
import { session } from '../session/session.reducer';
import { givenFen, isRetry } from './plan';
import { sitting } from './sitting.reducer';

export const selectGameLine = createSelector(sitting.selectGame, (game) => (game ? gameLine(game) : []));

/** A set opens no game, and the player's own games and repertoires have pages of their own. */
export const selectHasGame = createSelector(sitting.selectQuestion, sitting.selectVerdict, (question, verdict) => {
  if (!question || question.setId || question.drill === 'opening') return false;
  const isOwnGame = verdict !== null && 'gameId' in verdict && Boolean(verdict.gameId);
  return !isOwnGame && question.sitting.focus !== 'position' && question.sitting.focus !== 'cards';
});

/** The question's position, or the one that the game has been stepped to. */
export const selectPosition = createSelector(
  sitting.selectQuestion,
  sitting.selectShown,
  sitting.selectPly,
  selectGameLine,
  (question, shown, ply, line): { fen: string; move?: SquareName[] } =>
    (shown === 'game' && line[ply]) || { fen: question?.fen ?? EMPTY_BOARD },
);

export const selectOrientation = createSelector(
  sitting.selectQuestion,
  session.selectPreferences,
  (question, { orientation }): Color => {
    if (orientation !== 'turn') return orientation;
    return question?.fen.split(' ')[1] === 'b' ? 'black' : 'white';
  },
);

/** The sitting on screen, or on the ready screen the unfinished one that a press would go on with. */
export const selectProgress = createSelector(
  sitting.selectSittingState,
  ({ verdict, question, record, lists, plan, missesLeft }): Pick<Sitting, 'errors' | 'length' | 'points'> => {
    if (question && missesLeft) {
      // A retry ends when its misses run out, and one that is missed again goes to the back.
      const { errors, length } = question.sitting;
      const needed = errors.length + missesLeft + (verdict?.error ? 1 : 0);
      return { ...(verdict ?? question).sitting, length: Math.min(length, needed) };
    }
    if (!question && (!plan || isRetry(plan))) return { errors: [], length: 1 };
    const saved = record?.sitting;
    const unfinished = plan?.ready && saved?.lists === lists && saved.series === plan.series ? saved : null;
    const length = givenFen(plan) ? 1 : ((plan?.series && SERIES_ENTRIES[plan.series].sittingLength) ?? SITTING_LENGTH);
    return verdict?.sitting ?? question?.sitting ?? unfinished ?? { errors: [], length };
  },
);

/** The clock runs for the question on the board, or for a ranked one that was left open. */
export const selectRunningClock = createSelector(sitting.selectSittingState, (state) => {
  const { step, question, record, startedAt } = state;
  if (step === 'question' && question) return { startedAt, limitMillis: question.limitMillis };
  return step === 'ready' && record?.openRanked ? { startedAt, limitMillis: TIME_LIMIT_MILLIS } : null;
});
