import { positionFromFen, withoutCounters } from '@chessdrills/chess';
import type { Level } from '../drills/count/question';
import type { DrawnQuestion } from '../play/events';
import { questionFen } from '../positions/game-positions';
import type { DrillName, Series } from '../registry';

export type SetDrill = Exclude<DrillName, 'opening'>;

/** A question as a set stores it: whole, with its solution, and fit to be shown to anyone who has answered it. */
export type SetQuestion = Exclude<DrawnQuestion, { drill: 'opening' }> & { level: Level | null; series?: Series };

/** What a set's outline says of a question. */
export interface SetEntry {
  /** Counts up through the set, and is never given again, so answers keep their places when a question is taken out. */
  slot: number;
  drill: SetDrill;
  fen: string;
  seenAs?: string;
  /** In "Safe or not?", where one position can be asked with several moves. */
  move?: string;
  /** Names a public game. */
  game?: string;
}

export function entryOf(question: SetQuestion, slot: number): SetEntry {
  const { drill, fen, seenAs, source } = question;
  const move = question.drill === 'safe' ? question.move : undefined;
  return { slot, drill, fen, seenAs, move, game: source && `${source.libraryId} ${source.game}` };
}

const positionIn = ({ fen, seenAs }: SetEntry) => withoutCounters(seenAs ?? fen);

/** A game can be opened once its question is answered, which would give away a guess at its result. */
export function overlap(one: SetEntry, other: SetEntry): boolean {
  const isOneGame = one.game !== undefined && one.game === other.game;
  return positionIn(one) === positionIn(other) || (isOneGame && [one.drill, other.drill].includes('result'));
}

export function isSameQuestion(one: SetEntry, other: SetEntry): boolean {
  return positionIn(one) === positionIn(other) && one.drill === other.drill && one.move === other.move;
}

const atMoveOne = (fen: string) => questionFen(positionFromFen(fen));

/** Leaves out whatever leads back to the maker's own games, cards or libraries. */
export function shareable({ questionsLeft, ...question }: SetQuestion): SetQuestion {
  if (!question.isPrivate) return question;
  const { source, ...own } = question;
  if (own.drill === 'result') return { ...own, ply: 0 };
  if (own.drill !== 'mistake') return own;
  const positions = { fen: atMoveOne(own.fen), previousFen: own.previousFen && atMoveOne(own.previousFen) };
  return { ...own, ...positions, cardId: '', gameId: '', ply: 0, occasion: 'new' };
}
