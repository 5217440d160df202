import { ideaLevel, IDEAS, type Idea, type Level } from '@chessdrills/drills';

export const LEVEL_NAMES: Record<Level, { name: string; adds: string }> = {
  1: { name: 'Direct attackers', adds: 'Pieces with a clear line to the square.' },
  2: { name: 'Batteries and x-rays', adds: 'Pieces that count through other pieces.' },
  3: { name: 'Pins', adds: 'Pieces that are tied to their king.' },
  4: { name: 'Checks and skewers', adds: 'Also discoveries, released pins and pieces behind their king.' },
};

/** The lesson whose example is a level's picture. */
export const PICTURED_IDEAS: Record<Level, Idea> = { 1: 'direct', 2: 'xray', 3: 'pin', 4: 'skewer' };

export const firstLessonPath = (level: Level) => `/lessons/${IDEAS.find((idea) => ideaLevel(idea) === level)}`;

/** The lessons, one for each idea, that a player has yet to see before practising at a level. */
export function lessonsDue(level: Level, seen: readonly string[]): Idea[] {
  return IDEAS.filter((idea) => ideaLevel(idea) <= level && !seen.includes(idea));
}
