import { TIME_LIMIT_MILLIS } from '../defaults';
import type { Drill } from '../drill';

export interface OpeningQuestion {
  fen: string;
  /** In SAN. */
  prepared: string[];
}

export const opening: Drill<OpeningQuestion, string, object, { prepared: string[]; given: string }> = {
  noun: 'a move in an opening',
  mostMillis: TIME_LIMIT_MILLIS,
  blank: '',
  unreadable: { reason: 'ILLEGAL_MOVE', message: 'Answer with a legal move.' },

  prompt: () => ({}),
  read: (_question, { move }) => move,
  mark: ({ prepared }, given) => ({ error: prepared.includes(given) ? 0 : 1 }),
  explain: ({ prepared }, given) => ({ prepared, given }),
};
