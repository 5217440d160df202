import { DEFAULT_RULES, TIME_LIMIT_MILLIS } from '../defaults';
import { DrillError } from '../drill-error';
import { RULES_VERSION } from '../drills/count/ideas';
import type { RulesByList } from '../lists';
import { changeIn } from '../ratings/ratings';
import { drillOf, type BodyOf, type DrillName, type Given } from '../registry';
import type { Widened } from '../schemas';
import type { AskedQuestion, Channel, DrawnQuestion, Outcome, PlayEvent } from './events';
import { makeQuestionId } from './question-id';
import { isFinished, withAnswer, type SittingKind } from './sitting';
import { evolvePlay, isForgivable, isRanked, ratingsAfter, sittingOf, type PlayState } from './state';
import { summarise } from './summary';

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The fields of every drill's answer. A player sends one of them. */
export type AnswerFields = AllOf<{ [Name in DrillName]: BodyOf<Name, 'answer'> }[DrillName]>;
export type Answer = Partial<Widened<AnswerFields>>;

/** What a decision needs to know beside the player's state. */
export interface Conditions {
  now: number;
  /** Whether the open question spans an outage. */
  outage: boolean;
  /** The lists' rules, given when closing the open question would finish a sitting. */
  rules?: RulesByList;
}

export interface NextQuestion {
  kind: SittingKind;
  channel: Channel;
  drawn: DrawnQuestion;
  nonce: string;
  newSitting?: boolean;
  today?: AskedQuestion['today'];
}

export type PlayCommand = Conditions &
  ({ type: 'Ask'; next: NextQuestion } | { type: 'Answer'; questionId: string; answer: Answer } | { type: 'TimeOut' });

export function deadlineOf(question: AskedQuestion): number {
  return question.askedAt + TIME_LIMIT_MILLIS;
}

/** The ranked question that the player must still answer, if there is one. */
export function runningQuestion({ open }: PlayState, { now, outage }: Conditions): AskedQuestion | undefined {
  return open && isRanked(open) && now < deadlineOf(open) && !outage ? open : undefined;
}

/** Says why, if the decider would pass over this answer to the question. */
export function requireAnswerTo(question: AskedQuestion, answer: Answer): void {
  const drill = drillOf(question);
  if (drill.read(question, answer) !== undefined) return;
  throw new DrillError('invalid', drill.unreadable.reason, drill.unreadable.message);
}

/** Asking and answering, on the server and in the practice app. A command that comes again or too late does nothing. */
export function decidePlay(state: PlayState, command: PlayCommand): PlayEvent[] {
  const { open } = state;
  switch (command.type) {
    case 'Ask': {
      if (runningQuestion(state, command)) return [];
      const closing = forfeit(state, command);
      return [...closing, ask(closing.reduce(evolvePlay, state), command.next, command.now)];
    }
    case 'Answer': {
      if (open?.id !== command.questionId) return [];
      const drill = drillOf(open);
      const given = drill.read(open, command.answer);
      if (given === undefined) return [];
      if (isRanked(open) && command.now >= deadlineOf(open)) return forfeit(state, command);
      const millis = Math.min(Math.max(0, command.now - open.askedAt), drill.mostMillis);
      return [close(state, open, command.outage || millis === 0 ? 'void' : 'answered', given, millis, command)];
    }
    case 'TimeOut':
      return open && command.now >= deadlineOf(open) ? forfeit(state, command) : [];
  }
}

function ask(state: PlayState, next: NextQuestion, now: number): PlayEvent {
  const question: AskedQuestion = {
    ...next.drawn,
    ...next.kind,
    id: makeQuestionId(state.version + 1, next.nonce),
    askedAt: now,
    channel: next.channel,
    rulesVersion: RULES_VERSION,
    ...(next.today && { today: next.today }),
  };
  return { type: 'QuestionAsked', data: { question, startsOver: next.newSitting ?? false } };
}

/** Closes an open ranked question without an answer. Leaving a practice question costs nothing. */
export function forfeit(state: PlayState, conditions: Conditions): PlayEvent[] {
  if (!state.open || !isRanked(state.open)) return [];
  const outcome = conditions.outage ? 'void' : isForgivable(state, state.open) ? 'forgiven' : 'timedOut';
  return [close(state, state.open, outcome, drillOf(state.open).blank, TIME_LIMIT_MILLIS, conditions)];
}

function close(
  state: PlayState,
  question: AskedQuestion,
  outcome: Outcome,
  given: Given,
  millis: number,
  { rules = DEFAULT_RULES, now }: Conditions,
): PlayEvent {
  const mark = drillOf(question).mark(question, given);
  const closed = { question, outcome, given, error: mark.error, millis, ...(question.today && { closedAt: now }) };
  const ratings = ratingsAfter(state.ratings, closed);
  const playerRating = changeIn(question.drill, state.ratings, ratings);
  const [before, isScored] = [sittingOf(state, question), outcome === 'answered' || outcome === 'timedOut'];
  const sitting = isScored ? withAnswer(before, mark, millis, playerRating?.change) : before;
  const isOver = isFinished(sitting) && !question.today;
  const summary = isOver ? summarise(sitting, state.bests, rules, ratings[question.drill]) : null;
  return { type: 'QuestionClosed', data: { ...closed, sitting, summary, ...(playerRating && { playerRating }) } };
}
