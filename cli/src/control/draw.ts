import { controlMap, hangingPieces } from '@chessdrills/chess';
import { FILE_NAMES, type Position } from 'chessops';
import { makePiece } from 'chessops/fen';
import { sortedNames } from './report';

const WHAT_HANGS = 'A piece hangs if it loses the exchange on its square. Taking it may still be a mistake.';

/** The board from White's side, each square as its piece and its `white|black` counts. */
export function drawControl(position: Position): string {
  const { board } = position;
  const cells = controlMap(position).map((counting, square) => {
    const piece = board.get(square);
    const white = counting.intersect(board.white).size();
    const counts = counting.isEmpty() ? '' : `${white}|${counting.size() - white}`;
    return `${piece ? makePiece(piece) : '.'} ${counts}`;
  });
  const row = (label: string, texts: readonly string[]) =>
    `${label}  ${texts.map((text) => text.padEnd(7)).join(' ')}`.trimEnd();
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => row(String(rank), cells.slice(rank * 8 - 8, rank * 8)));

  const hanging = hangingPieces(position);
  const loose = hanging ? sortedNames(hanging).join(' ') || 'none' : 'not defined in check';
  const key = [`Counts are White|Black. Hanging: ${loose}`, ...(hanging?.nonEmpty() ? [WHAT_HANGS] : [])];
  return [...ranks, row(' ', FILE_NAMES), '', ...key].join('\n');
}
