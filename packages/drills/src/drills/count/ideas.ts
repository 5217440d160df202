import type { Status, Survey } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import { IDEAS, type AskedSquare, type Idea, type Level } from './question';

/** Stored with each answer. Raise it when any square's right count would change. */
export const RULES_VERSION = 1;

const IDEA_LEVELS: Record<Idea, Level> = {
  direct: 1,
  xray: 2,
  pin: 3,
  check: 4,
  skewer: 4,
  discovery: 4,
  releasedPin: 4,
  behindKing: 4,
};

export function ideaLevel(idea: Idea): Level {
  return IDEA_LEVELS[idea];
}

export function decidingIdea({ rule }: Status): Idea {
  return rule === 'kingSquare' ? 'check' : rule;
}

/** A square's counts, with every idea that a player meets on the way to them, not only those that decide. */
export function solveSquare({ position: { board } }: Survey, square: Square, statuses: Status[]): AskedSquare {
  const counting = statuses.filter(({ counts }) => counts);
  const met = new Set<Idea>();
  for (const status of statuses) {
    const { flags, front, pinners, discovery } = status;
    met.add(decidingIdea(status));
    if (front.diff(board.king).nonEmpty()) met.add('xray');
    if (front.intersects(board.king)) met.add(flags.includes('SKEWER') ? 'skewer' : 'behindKing');
    if (pinners.nonEmpty()) met.add('pin');
    if (flags.includes('PINNED') && counting.some(({ from }) => pinners.has(from))) met.add('releasedPin');
    if (discovery) met.add('discovery');
  }
  const white = counting.filter(({ piece }) => piece.color === 'white').length;
  const ideas = IDEAS.filter((idea) => met.has(idea));
  return { square: makeSquare(square), white, black: counting.length - white, ideas };
}
