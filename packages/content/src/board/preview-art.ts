// The layout of web/public/preview-art.png, from whose parts a preview is put together.
import { ROLES, type Piece } from 'chessops';
import { PREVIEW, type Picture } from './picture';
import { piecesIn } from './pieces';
import { pointOf, type Point } from './point';

export const SQUARE_PIXELS = 70;
/** The board is in the middle, which is what remains where an app crops the picture to a square. */
export const BOARD_CORNER = { x: PREVIEW.width / 2 - 4 * SQUARE_PIXELS, y: PREVIEW.height / 2 - 4 * SQUARE_PIXELS };

/** Under the background stand a row of tiles for each of these, with a column for each of `TILE_PIECES`. */
export const TILE_GROUNDS = ['light', 'dark', 'marked-light', 'marked-dark'] as const;
export const TILE_PIECES: (Piece | undefined)[] = [
  undefined,
  ...(['white', 'black'] as const).flatMap((color) => ROLES.map((role) => ({ color, role }))),
];

/** For each square, the corner of its tile in the art and of its place in the preview, in pixels. */
export function tilesOf({ fen, marked = [], orientation = 'white' }: Picture): { from: Point; to: Point }[] {
  const pieces = piecesIn(fen);
  const squares = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
  return squares.map((square) => {
    const { x, y } = pointOf(square, orientation);
    const piece = pieces.find((each) => each.square === square);
    const column = TILE_PIECES.findIndex((each) => each?.color === piece?.color && each?.role === piece?.role);
    const row = ((x + y) % 2) + (marked.includes(square) ? 2 : 0);
    return {
      from: { x: column * SQUARE_PIXELS, y: PREVIEW.height + row * SQUARE_PIXELS },
      to: { x: BOARD_CORNER.x + x * SQUARE_PIXELS, y: BOARD_CORNER.y + y * SQUARE_PIXELS },
    };
  });
}
