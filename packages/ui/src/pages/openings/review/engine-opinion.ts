import { computed, type Signal } from '@angular/core';
import type { OpeningJudgement, QuestionOf } from '@chessdrills/contracts/http';
import { judgementRequest } from '../../../refutation/judged-move';
import { askOnce } from '../../../remote/ask-once';
import type { Answered } from './line.reducer';

/** What the engine makes of a move that was not prepared. It comes after the verdict, or never if the engine is down. */
export function judgeMiss(paused: Signal<Answered | null>): Signal<OpeningJudgement | undefined> {
  const judged = askOnce(() => {
    const { question, verdict } = paused() ?? {};
    if (!question || !verdict?.given || verdict.error === 0) return null;
    return judgementRequest({ fen: question.fen, move: verdict.given, prepared: verdict.expected });
  });
  return computed(() => {
    const { value } = judged();
    // Where the file warns against a move, the engine may say why, and does not contradict it.
    return paused()?.verdict.isKnownMistake && !value?.refutation ? undefined : value;
  });
}

/** The refutation of a move that the player's own file is about to teach, if there is one. */
export function checkLesson(question: Signal<QuestionOf<'opening'> | null>) {
  const judged = askOnce(() => {
    const asked = question();
    return asked?.lesson?.isUpload ? judgementRequest({ fen: asked.fen, move: asked.lesson.move }) : null;
  });
  return computed(() => judged().value?.refutation);
}
