import type { VerdictOf } from '@chessdrills/contracts/http';
import type { Arrow } from '@chessdrills/drills';

export type TacticAnswer = { safe: true } | { move: string };

/** The move of a player who gives up. */
export const SHOW_ME = '?';

export const replyIn = (answer: TacticAnswer) =>
  'move' in answer && answer.move !== SHOW_ME ? answer.move : undefined;

/** What a verdict of either drill explains. A lesson works it out for itself. */
export type Solution = Pick<
  VerdictOf<'safe' | 'threat'>,
  'error' | 'safe' | 'line' | 'tempting' | 'motifs' | 'arrows' | 'reason' | 'accepted' | 'given' | 'wrongReply'
>;

/** A line to show on the board. It begins with the opponent's move. */
export interface ShownLine {
  moves: string[];
  arrows: Arrow[];
}

/** The line that the reason is about, and then the player's own if it was wrong and is another. */
export function linesOf({ safe, line, tempting, arrows, wrongReply }: Solution): ShownLine[] {
  const main = { moves: safe ? tempting : line, arrows };
  return wrongReply && wrongReply.line[0] !== main.moves[0] ? [main, { moves: wrongReply.line, arrows: [] }] : [main];
}

/** How a line plays itself out, in moves of the line. -1 is before the scene's own move. */
export interface Playing {
  from: number;
  to: number;
  restAt: number;
}

/** It returns to the position with the most arrows, as that is the one that the reason describes. */
export function playingBetween(from: number, to: number, arrows: Arrow[]): Playing {
  const arrowsAt = (ply: number) => arrows.filter((arrow) => arrow.ply === ply).length;
  const plies = arrows.map(({ ply }) => ply).filter((ply) => ply >= from && ply <= to);
  const [restAt = to] = plies.sort((a, b) => arrowsAt(b) - arrowsAt(a) || a - b);
  return { from, to, restAt };
}

/** A line goes on from a reply that the player has just made. */
export function playingOf({ moves, arrows }: ShownLine, { safe, given }: Solution): Playing {
  const from = moves.length > 0 && moves[0] === given.reply ? 1 : 0;
  // A try that fails is there to step through, but playing it unasked would look like a punishment.
  const to = safe && !from ? 0 : moves.length;
  return playingBetween(from, to, arrows);
}
