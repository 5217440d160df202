import type { DrillName, Question } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '../../drill-tiles/drill-catalogue';

/** What someone who has never met a drill needs to know. */
export interface Brief {
  name: string;
  task: string;
  /** Its path, if the drill has one. */
  lesson?: string;
}

const BRIEFS: Record<DrillName, Omit<Brief, 'name'>> = {
  count: { task: 'How many pieces of each side attack or defend each marked square?', lesson: '/lessons/direct' },
  board: { task: 'Count each side’s attackers and defenders in every box.', lesson: '/lessons/direct' },
  hanging: { task: 'Find every piece, of either side, that can be won by a capture.' },
  result: { task: 'A game is a few moves from its end. Say how it ended.' },
  safe: { task: 'Check the move before it is played. If it loses, show how.', lesson: '/lessons/safe/1' },
  threat: { task: 'Your opponent has just moved. Show what they want to do next.', lesson: '/lessons/threat/1' },
  mistake: { task: 'This is from one of your games. Play a better move than you did.', lesson: '/lessons/mistake' },
  opening: { task: 'Play the move that you prepared in this position.' },
};

export function briefOf(question: Question): Brief {
  const brief = { name: DRILL_TITLES[question.drill], ...BRIEFS[question.drill] };
  if (question.drill === 'mistake' && question.setId)
    return { ...brief, name: 'Find a better move', task: 'A player went wrong here. Play what they should have.' };
  if (question.drill === 'count' && question.leadUpFen)
    return { ...brief, name: 'See ahead', task: 'Imagine the moves, then count who attacks or defends each square.' };
  return brief;
}
