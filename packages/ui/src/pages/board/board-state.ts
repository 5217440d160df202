import { type GameTree, newGame, nodeOf, START, withoutCounters } from '@chessdrills/chess';
import type { Color, SquareName } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { type Draft, draftFen } from './editor/draft';

export interface HeldGame {
  game: GameTree;
  /** It has been played on or annotated here, so this may be its only copy. */
  changed: boolean;
}

export interface Note {
  text: string;
  /** What the reader had to leave out or guess. */
  warnings?: string[];
  isFault?: boolean;
  /** What Undo brings back. */
  before?: HeldGame;
  /** The editor's position that Undo brings back. */
  draft?: Draft;
}

export interface BoardState extends HeldGame {
  /** The games that others have replaced, latest first. */
  earlier: HeldGame[];
  note: Note | null;
  orientation: Color;
  overlay: boolean;
  picked: SquareName | null;
  /** The editor's position, while it is open. */
  draft: Draft | null;
}

export const MOST_EARLIER = 10;

export const FRESH: BoardState = {
  game: newGame(),
  changed: false,
  earlier: [],
  note: null,
  orientation: 'white',
  overlay: false,
  picked: null,
  draft: null,
};

/** Whether two FENs differ in their move counters at most. */
export function isSamePosition(a: string, b: string): boolean {
  return withoutCounters(a) === withoutCounters(b);
}

export function withChange(state: BoardState, game: GameTree, note: Note | null = null): BoardState {
  return { ...state, game, changed: true, note, picked: null };
}

/** The editor's position, if it is not on the board as well. */
export function unsavedDraft({ draft, game }: BoardState): Draft | undefined {
  return draft && !isSamePosition(draftFen(draft), nodeOf(game).fen) ? draft : undefined;
}

/** Replaces the editor's whole position. Undo leads back to the last one that was made by hand. */
export function withDraft(state: BoardState, draft: Draft, text: string): BoardState {
  return state.draft ? { ...state, draft, note: { text, draft: state.note?.draft ?? state.draft } } : state;
}

export function isBlank({ game, changed }: HeldGame): boolean {
  const { fen, children } = nodeOf(game, START);
  return !changed && fen === INITIAL_FEN && children.length === 0;
}

/** Puts another game on the board, and sets the one that was there aside. */
export function withGame(state: BoardState, next: HeldGame, text: string, warnings?: string[]): BoardState {
  const before = isBlank(state) ? undefined : { game: state.game, changed: state.changed };
  const earlier = [...(before ? [before] : []), ...state.earlier.filter(({ game }) => game !== next.game)];
  if (earlier.length > MOST_EARLIER) {
    // Leafing through random games must not push out one that was played here.
    const spare = earlier.findLastIndex(({ changed }, index) => !changed && index > 0);
    earlier.splice(spare, 1);
  }
  return { ...state, ...next, earlier, note: { text, warnings, before }, picked: null, draft: null };
}
