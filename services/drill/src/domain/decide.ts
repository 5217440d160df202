import {
  DEFAULT_RULES,
  drillOf,
  isFinished,
  RULES_VERSION,
  shareAList,
  summarise,
  TIME_LIMIT_MILLIS,
  withAnswer,
  type Answer,
  type Given,
  type ListChoice,
  type RulesByList,
  type SittingKind,
} from '@chessdrills/drills';
import type { DrawnQuestion } from '@chessdrills/drills/play';
import type { Channel, Outcome, PlayerEvent, Question, RankedLists, UploadedResult } from './events';
import { moderate, type Moderation, type ModerationRefusal } from './moderation';
import { evolve, isForgivable, isRanked, sittingOf, type Player } from './player';
import { makeQuestionId } from './question-id';

export interface Moment {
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
  newSitting: boolean;
}

export type PlayerCommand = Moment &
  (
    | { type: 'Ask'; next: NextQuestion }
    | { type: 'Resume' }
    | { type: 'Answer'; questionId: string; answer: Answer }
    | { type: 'Upload'; results: UploadedResult[] }
    | { type: 'TimeOut' }
    | { type: 'Reset'; lists: RankedLists }
    | { type: 'ChooseDefaultLists'; lists: ListChoice }
    | { type: 'Erase' }
    | Moderation
  );

export type PlayerRefusal = 'ACCOUNT_DELETED' | ModerationRefusal;

export function deadlineOf(question: Question): number {
  return question.askedAt + TIME_LIMIT_MILLIS;
}

/** The ranked question that the player must still answer, if there is one. */
export function runningQuestion({ open }: Player, { now, outage }: Moment): Question | undefined {
  return open && isRanked(open) && now < deadlineOf(open) && !outage ? open : undefined;
}

export function decide(player: Player, command: PlayerCommand): PlayerEvent[] | { refused: PlayerRefusal } {
  const { open } = player;
  // The server's own commands may be repeated, or come late.
  if (player.erased) return ['Erase', 'TimeOut'].includes(command.type) ? [] : { refused: 'ACCOUNT_DELETED' };
  switch (command.type) {
    case 'Ask': {
      if (runningQuestion(player, command)) return [];
      const closing = forfeit(player, command);
      return [...closing, ask(closing.reduce(evolve, player), command.next, command.now)];
    }
    case 'Resume':
      return [];
    case 'Answer': {
      if (open?.id !== command.questionId) return [];
      const drill = drillOf(open);
      const given = drill.read(open, command.answer);
      if (given === undefined) return [];
      if (isRanked(open) && command.now >= deadlineOf(open)) return forfeit(player, command);
      const millis = Math.min(Math.max(0, command.now - open.askedAt), drill.mostMillis);
      return [close(player, open, command.outage || millis === 0 ? 'void' : 'answered', given, millis, command)];
    }
    case 'Upload':
      return command.results.map((data) => ({ type: 'ResultUploaded', data }));
    case 'TimeOut':
      return open && command.now >= deadlineOf(open) ? forfeit(player, command) : [];
    case 'Reset': {
      // A question for both lists is scored, or resetting one would be a free pass on the other.
      const closing = open && shareAList(open.lists, command.lists) ? forfeit(player, command) : [];
      return [...closing, { type: 'RecordReset', data: { lists: command.lists } }];
    }
    case 'ChooseDefaultLists':
      return command.lists === player.defaultLists
        ? []
        : [{ type: 'DefaultListsChosen', data: { lists: command.lists } }];
    case 'Erase':
      return [{ type: 'PlayerErased', data: {} }];
    default:
      return moderate(player, command);
  }
}

function ask(player: Player, next: NextQuestion, now: number): PlayerEvent {
  const question: Question = {
    ...next.drawn,
    ...next.kind,
    id: makeQuestionId(player.version + 1, next.nonce),
    askedAt: now,
    channel: next.channel,
    rulesVersion: RULES_VERSION,
  };
  return { type: 'QuestionAsked', data: { question, startsOver: next.newSitting } };
}

/** Closes an open ranked question without an answer. Leaving a practice question costs nothing. */
function forfeit(player: Player, moment: Moment): PlayerEvent[] {
  if (!player.open || !isRanked(player.open)) return [];
  const outcome = moment.outage ? 'void' : isForgivable(player, player.open) ? 'forgiven' : 'timedOut';
  return [close(player, player.open, outcome, drillOf(player.open).blank, TIME_LIMIT_MILLIS, moment)];
}

function close(
  player: Player,
  question: Question,
  outcome: Outcome,
  given: Given,
  millis: number,
  { rules = DEFAULT_RULES }: Moment,
): PlayerEvent {
  const mark = drillOf(question).mark(question, given);
  const before = sittingOf(player, question);
  const sitting = outcome === 'answered' || outcome === 'timedOut' ? withAnswer(before, mark, millis) : before;
  const summary = isFinished(sitting) ? summarise(sitting, player.bests, rules) : null;
  return { type: 'QuestionClosed', data: { question, outcome, given, error: mark.error, millis, sitting, summary } };
}
