import { afterPassing, playLine, positionFromFen, type Motif } from '@chessdrills/chess';
import type { Chess } from 'chessops';
import { expectQuestion } from '../supply';
import type { Replies, TacticLevel } from './findings';

/** What the opponent replies to: the player's `move`, or a pass if there is none. */
export interface Situation {
  fen: string;
  move?: string;
}

/** What a question of "Safe or not?" or "What's the threat?" holds beside its move. */
export interface TacticQuestion extends Replies {
  fen: string;
  /** Of the best punishment, the main one first. */
  motifs: Motif[];
  /** The position's. One with no threat has none. */
  tacticLevel?: TacticLevel;
  /** The level that the player asked for. It is not named `level`, which means count the square's everywhere. */
  chosenLevel?: TacticLevel;
}

/** Not safe and with no reply is the answer `?`. */
export interface GivenReply {
  safe: boolean;
  /** In SAN. */
  reply?: string;
}

/** The position with the opponent to move. */
export function replyPosition({ fen, move }: Situation): Chess {
  const position = positionFromFen(fen);
  return expectQuestion(move ? playLine(position, [move])[0]?.after : afterPassing(position));
}

export const isSafe = ({ punishments }: Replies) => punishments.length === 0;

/** The replies that are right, the best first. */
export const acceptedReplies = ({ punishments }: Replies) => punishments.flatMap((line) => line.slice(0, 1));

export function isRight(replies: Replies, { safe, reply = '' }: GivenReply): boolean {
  return safe ? isSafe(replies) : acceptedReplies(replies).includes(reply);
}

function kindOf(replies: Replies, given: GivenReply) {
  if (isSafe(replies)) return given.safe ? 'sound' : given.reply ? 'falseAlarm' : 'shownSound';
  if (given.safe) return 'overlooked';
  return isRight(replies, given) ? 'found' : given.reply ? 'wrongReply' : 'shown';
}

/** How an answer went, with the moves that its recap names. */
export function outcomeOf(replies: Replies, given: GivenReply) {
  return { outcome: kindOf(replies, given), reply: given.reply ?? '', accepted: acceptedReplies(replies) } as const;
}
