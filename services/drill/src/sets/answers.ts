import {
  answerAt,
  closedInSet,
  noSuchQuestion,
  readSetQuestionId,
  setVerdictBody,
  withSetAnswer,
  type Answer,
  type ClosedQuestion,
} from '@chessdrills/drills';
import { present } from '@chessdrills/contracts/present';
import { asPlayer, Refusal, type Called } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import type { DrillContext } from '../context';
import { channelOf } from '../rpc/channel';
import { awaitsTally, changeAttempt, lockAttempt, tally } from './attempts';
import { setAttempts } from './schema';
import { findSet, questionAt } from './stored';
import { trySending } from './to-stream';

/** The id is enough for a visitor's question. A player's needs that player. */
async function placeOf(context: DrillContext, questionId: string, call: Called) {
  const { attemptId, slot } = present(readSetQuestionId(questionId));
  const [attempt] = await context.db.select().from(setAttempts).where(eq(setAttempts.id, attemptId));
  if (!attempt || (attempt.playerId && attempt.playerId !== asPlayer(call).id)) throw noSuchQuestion();
  const [set, question] = [await findSet(context, attempt.setId), await questionAt(context.db, attempt.setId, slot)];
  if (!set || !question) throw noSuchQuestion();
  return { set, outline: set.outline, attempt, question, slot };
}

export async function answerInSet(context: DrillContext, questionId: string, answer: Answer, call: Called) {
  // Read first, so that no query counts against the player.
  const time = context.clock();
  const place = await placeOf(context, questionId, call);
  const { set, question, slot } = place;
  const channel = call.caller ? channelOf(call.caller) : 'web';
  const attempt = await context.db.transaction(async (tx) => {
    const before = await lockAttempt(tx, place.attempt.id);
    if (!before) throw noSuchQuestion();
    const { answers, open } = withSetAnswer(before, question, { slot, answer, time, channel });
    if (answers === before.answers) return before;
    const after = await changeAttempt(tx, before, { answers, open, unsent: before.playerId ? before.unsent + 1 : 0 });
    if (awaitsTally(set, after)) await tally(tx, set, after);
    return after;
  });
  await trySending(context, attempt);
  return setVerdictBody({ ...place, attempt }, present(answerAt(attempt, slot)));
}

export async function verdictInSet(context: DrillContext, questionId: string, call: Called): Promise<ClosedQuestion> {
  const place = await placeOf(context, questionId, call);
  const answer = answerAt(place.attempt, place.slot);
  if (answer) return closedInSet(place, answer);
  if (place.attempt.open?.slot !== place.slot) throw noSuchQuestion();
  throw new Refusal('FAILED_PRECONDITION', 'QUESTION_OPEN', 'Answer the question first.');
}
