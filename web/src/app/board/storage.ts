import type { BoardState } from './board-state';

/** Raise the number when `BoardState` or `GameTree` changes shape. */
const KEY = 'chessdrills.board.1';

/** What this tab had on the board before it was reloaded. */
export function keptBoard(): Partial<BoardState> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<BoardState>;
  } catch {
    return {};
  }
}

/** Storage is small, and may be switched off. The game on the board matters most, and a stale one is worse than none. */
export function keepBoard(state: BoardState): void {
  for (const earlier of [state.earlier, []]) {
    try {
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, JSON.stringify({ ...state, earlier, note: null, picked: null }));
      return;
    } catch {
      continue;
    }
  }
}
