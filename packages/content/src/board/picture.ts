import { makeSquare, parseSquare, type Color } from 'chessops';
import { makeBoardFen, parseBoardFen } from 'chessops/fen';

/** A position to be drawn, on a page or in a link's preview. */
export interface Picture {
  fen: string;
  marked?: readonly string[];
  orientation?: Color;
}

export const PREVIEW = { path: '/preview.png', width: 1200, height: 630 };

/** It holds only what is drawn, so that equal pictures have one address. */
export function previewAddress({ fen, marked = [], orientation }: Picture): string {
  const marks = marked.length > 0 ? `&marked=${marked.toSorted().join('')}` : '';
  return `${PREVIEW.path}?board=${fen.split(' ', 1)[0]}${marks}${orientation === 'black' ? '&side=black' : ''}`;
}

/** Reads the query of a `previewAddress`. Undefined if it is faulty. */
export function readPreviewQuery(query: URLSearchParams): Picture | undefined {
  const board = parseBoardFen(query.get('board') ?? '');
  const marks = query.get('marked') ?? '';
  if (board.isErr || !/^([a-h][1-8]){0,64}$/.test(marks)) return undefined;
  const squares = new Set(marks.match(/../g)?.flatMap((name) => parseSquare(name) ?? []));
  return {
    fen: makeBoardFen(board.value),
    marked: [...squares].map(makeSquare),
    orientation: query.get('side') === 'black' ? 'black' : 'white',
  };
}
