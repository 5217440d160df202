import { displaced, keepInTab, keptInTab } from '../../session/tab-storage';
import { type BoardState, FRESH, isBlank, MOST_EARLIER } from './board-state';

/** Raise the number when `BoardState` or `GameTree` changes shape. */
const KEY = 'chessdrills.board.1';

const read = (key: string): BoardState => ({
  ...FRESH,
  ...(JSON.parse(keptInTab(key) ?? '{}') as Partial<BoardState>),
});

/** What this tab had on the board before it was reloaded. The games from before an ended session come after its own. */
export function keptBoard(): BoardState {
  if (keptInTab(KEY) === null) return FRESH;
  const [board, older] = [read(KEY), read(displaced(KEY))];
  const returning = [{ game: older.game, changed: older.changed }, ...older.earlier].filter((held) => !isBlank(held));
  return { ...board, earlier: [...board.earlier, ...returning].slice(0, MOST_EARLIER) };
}

/** Storage is small, and may be switched off. The game on the board matters most. */
export function keepBoard(state: BoardState): void {
  if (state === FRESH) return;
  keepInTab(displaced(KEY), null);
  for (const earlier of [state.earlier, []]) {
    keepInTab(KEY, JSON.stringify({ ...state, earlier, note: null, picked: null }));
    if (keptInTab(KEY) !== null) return;
  }
}
