// How a question and its answer, as the player's stream has them, bear on the session.
import type { AskedQuestion, ClosedQuestion } from '../play/events';
import { afterOtherDrill, placeAfter, placeOf, withTodayAnswer, withTodayQuestion } from './session';
import type { Place, TodayAnswer, TodaySession } from './session';

type Latest = TodaySession | undefined;

export function todayAfterAsking(session: Latest, { today, askedAt }: AskedQuestion): Latest {
  return today ? withTodayQuestion(session, today, askedAt) : afterOtherDrill(session);
}

/** An answer that is void counts for nothing, and nor does its time. */
export function todayAfterClosing(session: Latest, closed: ClosedQuestion): Latest {
  const { question, outcome, given, error, millis, playerRating: rating, closedAt: time } = closed;
  if (!question.today || time === undefined) return session;
  if (outcome !== 'answered') return withTodayQuestion(session, question.today, time);
  return withTodayAnswer(session, question.today, { ...question, given, error, millis, rating, time } as TodayAnswer);
}

export function placeInVerdict({ question, outcome, millis }: ClosedQuestion): Place | undefined {
  const { today, drill } = question;
  return today && placeOf(outcome === 'answered' ? placeAfter(today, { drill, millis }) : today);
}
