import { readMove } from '@chessdrills/chess';
import { TIME_LIMIT_MILLIS } from '../defaults';
import type { Comparison } from '../drill';
import { DONT_KNOW } from '../drills/opening/question';
import { withTactic } from '../progress/motifs';
import { explainTactic } from './explain';
import type { Replies } from './findings';
import { acceptedReplies, isRight, isSafe, replyPosition } from './question';
import type { GivenReply, Situation, TacticQuestion } from './question';
import { tacticTrials } from './training';

interface Answer {
  safe?: boolean;
  move?: string;
}

function read(situation: Situation, { safe, move }: Answer): GivenReply | undefined {
  if (move === undefined) return safe ? { safe } : undefined;
  if (safe !== undefined) return undefined;
  if (move.trim() === DONT_KNOW) return { safe: false };
  const reading = readMove(replyPosition(situation), move);
  return 'error' in reading ? undefined : { safe: false, reply: reading.san };
}

function compare(replies: Replies, given: GivenReply): Comparison[] {
  const right = isSafe(replies) ? 'safe' : acceptedReplies(replies).join(' or ');
  return [{ square: '', right, given: given.safe ? 'safe' : (given.reply ?? ''), correct: isRight(replies, given) }];
}

/** The parts of a definition that "Safe or not?" and "What's the threat?" share. */
export const TACTIC_DRILL = {
  score: null,
  finder: null,
  mostMillis: TIME_LIMIT_MILLIS,
  read,
  blank: { safe: false },
  mark: (replies: Replies, given: GivenReply) => ({ error: isRight(replies, given) ? 0 : 1 }),
  explain: explainTactic,
  compare,
  tally: withTactic,
  trials: tacticTrials,
};

/** What a miss or a result keeps, so that it needs no engine. */
export type Findings = Replies & Pick<TacticQuestion, 'tacticLevel'>;

/** It has no undefined field, as a stored miss is compared with a new one. */
export function findingsOf({ engine, punishments, traps, tacticLevel }: Findings): Findings {
  return { engine, punishments, traps, ...(tacticLevel && { tacticLevel }) };
}

/** The answer that is read as `given`. */
export function answerFor({ safe, reply }: GivenReply): Answer {
  return safe ? { safe, move: reply } : { move: reply ?? DONT_KNOW };
}
