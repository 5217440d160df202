import {
  attackBoard,
  controlMap,
  lineTo,
  moveBoard,
  moveText,
  nodeOf,
  positionOf,
  SIDES,
  statusOf,
  statusText,
} from '@chessdrills/chess';
import { COLORS, FILE_NAMES, ROLES, squareFile, squareRank } from 'chessops';
import type { Panel } from '../options';
import type { PlayState } from '../state';
import { pieceText, rowsOf } from './board';
import { type Theme, paint } from './theme';
import { padded, widthOf, wrapped } from './text';

/** Of the panels that hold words. */
const WIDTH = 28;
const MOVE_WIDTH = 9;

/** A panel is a block of lines, or one for each colour. `height` is the room that the history may take. */
export function drawPanel(panel: Panel, state: PlayState, theme: Theme, height = Infinity): string[][] {
  const numbered = positionOf(nodeOf(state.game));
  const titled = (title: string, lines: string[]) => [theme.chalk.bold(title), ...lines];
  const worded = (title: string, lines: string[]) => [titled(title, lines).map((line) => padded(line, WIDTH))];
  const sums = (title: string, board: typeof attackBoard) =>
    COLORS.map((color) => {
      const cells = board(numbered, color).map((sum) => String(sum || '.'));
      return titled(`${SIDES[color]}'s ${title}`, grid(cells, state, theme));
    });

  switch (panel) {
    case 'status':
      return worded(`Move ${numbered.position.fullmoves}`, status(state));
    case 'captured':
      return worded('Captured', captured(state, theme));
    case 'history':
      return worded('History', history(state).slice(1 - height));
    case 'attack':
      return sums('attack board', attackBoard);
    case 'move':
      return sums('move board', moveBoard);
    case 'control': {
      const { white, black } = numbered.position.board;
      const cells = controlMap(numbered.position).map((counting) =>
        counting.isEmpty() ? '.' : `${counting.intersect(white).size()}|${counting.intersect(black).size()}`,
      );
      return [titled('Control (White|Black)', grid(cells, state, theme))];
    }
  }
}

function status({ game }: PlayState): string[] {
  const players = COLORS.flatMap((color) => {
    const name = game.tags[SIDES[color]];
    return name && name !== '?' ? wrapped(`${SIDES[color]}: ${name.slice(0, 100)}`, WIDTH).slice(0, 1) : [];
  });
  return [...wrapped(statusText(statusOf(game)), WIDTH), ...players];
}

function captured(state: PlayState, theme: Theme): string[] {
  const pieces = lineTo(state.game).flatMap((node) => node.captured ?? []);
  pieces.sort((a, b) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role));
  return COLORS.map((taker) => {
    const taken = pieces.filter(({ color }) => color !== taker);
    const text = taken.map((piece) => pieceText(piece, state, theme)).join('');
    const shown = taken[0] ? paint(theme, `${text} `, taken[0].color, 'light') : '-';
    return `By ${SIDES[taker]}: ${shown}`;
  });
}

function history({ game, options }: PlayState): string[] {
  const lines: string[] = [];
  for (const node of lineTo(game).slice(1)) {
    const { color, number, text } = moveText(game, node, options.notation);
    const label = `${number}.`.padStart(4);
    if (color === 'white') lines.push(`${label} ${text}`);
    else lines.push(`${padded(lines.pop() ?? `${label} ...`, label.length + 1 + MOVE_WIDTH)} ${text}`);
  }
  return lines.length > 0 ? lines : ['No moves yet'];
}

/** 64 cells, the same way up as the board. */
function grid(cells: readonly string[], state: PlayState, { chalk }: Theme): string[] {
  const rows = rowsOf(state);
  const width = widthOf(cells);
  const line = (label: string, texts: string[]) =>
    `${chalk.dim(label)} ${texts.map((text) => text.padStart(width)).join(' ')}`;
  const files = (rows[0] ?? []).map((square) => FILE_NAMES[squareFile(square)] ?? '');
  return [
    ...rows.map((squares) =>
      line(
        String(squareRank(squares[0] ?? 0) + 1),
        squares.map((square) => cells[square] ?? ''),
      ),
    ),
    chalk.dim(line(' ', files)),
  ];
}
