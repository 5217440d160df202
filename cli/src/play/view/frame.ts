import { type Panel, PANELS } from '../options';
import type { Reply, PlayState } from '../state';
import { drawBoard, squareWidth } from './board';
import { Layout } from './layout';
import type { Theme } from './theme';
import { drawPanel } from './panels';
import { wrapped } from './text';

const BASIC: Panel[] = ['status', 'captured', 'history'];
const LEAST_HISTORY = 4;
const REPLY_ROWS = 3;

export interface ScreenSize {
  columns: number;
  rows: number;
}

/** The board at one size, with as many of the panels as there is room for. */
function arrange(
  state: PlayState,
  theme: Theme,
  { columns, rows }: ScreenSize,
  size: number,
  panels: readonly Panel[],
) {
  const board = drawBoard(state, theme, size);
  const layout = new Layout(columns, rows);
  if (!layout.add([board])) return undefined;
  let historyRows = board.length;
  const leftOut = panels.filter((panel) => {
    const blocks = drawPanel(panel, state, theme, Math.max(LEAST_HISTORY, historyRows));
    historyRows -= blocks.flat().length + 1;
    // The history keeps its room from the first move, so that what follows it stays put.
    if (panel === 'history') blocks[0]?.push(...Array<string>(Math.max(0, historyRows + 1)).fill(''));
    return !layout.add(blocks);
  });
  return { lines: layout.lines(), leftOut };
}

/** The smallest board, with its panels, for output that scrolls. */
export function drawPage(state: PlayState, theme: Theme, columns: number): string[] {
  const { panels } = state.options;
  return arrange(state, theme, { columns, rows: Infinity }, 1, panels === 'auto' ? BASIC : panels)?.lines ?? [];
}

export function drawReply(
  { say = [], show, isError }: Reply,
  state: PlayState,
  theme: Theme,
  columns: number,
): string[] {
  if (!show)
    return say.flatMap((text) => wrapped(text, columns)).map((line) => (isError ? theme.chalk.bold(line) : line));
  const layout = new Layout(columns, Infinity);
  return layout.add(drawPanel(show, state, theme))
    ? layout.lines()
    : wrapped('The terminal is too narrow for that panel.', columns);
}

/** All of a screen above the prompt: the largest board that leaves room for the panels and the reply. */
export function drawScreen(state: PlayState, reply: Reply, theme: Theme, { columns, rows }: ScreenSize): string[] {
  const said = drawReply(reply, state, theme, columns);
  const room = { columns, rows: rows - Math.max(REPLY_ROWS, said.length + 1) };
  const { panels } = state.options;
  const missing = (leftOut: Panel[]) => leftOut.filter((panel) => panels !== 'auto' || BASIC.includes(panel));

  let best: ReturnType<typeof arrange>;
  for (let size = Math.floor((room.rows - 1) / 8); size >= 1; size--) {
    if (8 * squareWidth(size) > columns) continue;
    const tried = arrange(state, theme, room, size, panels === 'auto' ? PANELS : panels);
    if (tried && (!best || missing(tried.leftOut).length < missing(best.leftOut).length)) best = tried;
    if (best && missing(best.leftOut).length === 0) break;
  }
  if (!best) return withoutBoard(said, rows, columns);

  const [lacking] = panels === 'auto' ? [] : best.leftOut;
  const note = lacking ? wrapped(`No room for ${best.leftOut.join(', ')}: type show ${lacking}.`, columns) : [];
  return [...best.lines, theme.chalk.dim(note[0] ?? ''), ...said];
}

function withoutBoard(said: string[], rows: number, columns: number): string[] {
  const isCramped = rows < 9 + REPLY_ROWS || columns < 2 + 8 * squareWidth(1);
  const hint = isCramped ? 'Enlarge the terminal to see the board.' : 'Press Enter for the board.';
  const [note = ''] = wrapped(
    said.length < rows ? hint : `${said.length - rows + 1} more lines do not fit. ${hint}`,
    columns,
  );
  return [...said.slice(0, Math.max(0, rows - 1)), note];
}
