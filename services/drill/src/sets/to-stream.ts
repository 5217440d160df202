// An answer is stored with its attempt, and is then appended to its player's stream, as no transaction can hold both.
import { RULES_VERSION, setQuestionId, type Answered, type SetAnswer, type SetQuestion } from '@chessdrills/drills';
import { Refusal, uuidFrom } from '@chessdrills/runtime';
import { and, eq, gt, sql } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import type { DrillContext } from '../context';
import type { SetResult } from '../domain/events';
import { knownResults } from '../uploads/view';
import { setAttempts, type StoredAttempt } from './schema';
import { questionAt } from './stored';

const ATTEMPTS_PER_SWEEP = 100;

function resultOf(attemptId: string, question: SetQuestion, { slot, channel, ...answer }: SetAnswer): SetResult {
  const id = uuidFrom(createHash('sha256').update(setQuestionId(attemptId, slot)).digest('hex'));
  const played = { level: question.level ?? undefined, focus: 'set', timedOut: false, ranked: false };
  // The drill read this answer for this question, which TypeScript cannot pair up again.
  return { id, channel, rulesVersion: RULES_VERSION, answered: { ...question, ...answer, ...played } as Answered };
}

async function send(context: DrillContext, { id, setId, playerId, answers, unsent }: StoredAttempt): Promise<void> {
  if (!playerId || unsent === 0) return;
  const results: SetResult[] = [];
  for (const answer of answers.slice(-unsent)) {
    const question = await questionAt(context.db, setId, answer.slot);
    if (question) results.push(resultOf(id, question, answer));
  }
  const ids = results.map((result) => result.id);
  await context.players
    .execute(playerId, async (conditions) => {
      const known = await knownResults(context, playerId, ids);
      return { type: 'RecordSetAnswers', results: results.filter((result) => !known.has(result.id)), ...conditions };
    })
    .catch((error: unknown) => {
      if (!(error instanceof Refusal && error.reason === 'ACCOUNT_DELETED')) throw error;
    });
  const givenSince = sql`least(${setAttempts.unsent}, jsonb_array_length(${setAttempts.answers}) - ${answers.length})`;
  await context.db
    .update(setAttempts)
    .set({ unsent: givenSince })
    .where(and(eq(setAttempts.id, id), gt(setAttempts.unsent, 0)));
}

/** The answer stands even if the log is down. `sendLeftOvers` then finishes the work. */
export function trySending(context: DrillContext, attempt: StoredAttempt): Promise<void> {
  return send(context, attempt).catch((err: unknown) =>
    context.logger.warn({ err }, 'Could not record a set’s answer'),
  );
}

export async function sendLeftOvers(context: DrillContext): Promise<void> {
  const waiting = await context.db
    .select()
    .from(setAttempts)
    .where(sql`unsent > 0`)
    .limit(ATTEMPTS_PER_SWEEP);
  const failures: unknown[] = [];
  for (const attempt of waiting) await send(context, attempt).catch((error: unknown) => failures.push(error));
  // Only now, so that one attempt holds up no other.
  if (failures.length > 0) throw failures[0];
}
