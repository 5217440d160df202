import type { PieceReason } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';
import { pointOf } from './point';

interface ArrowShape {
  piece: PieceReason;
  /** Places the shape, which is drawn from the origin along the x axis. */
  transform: string;
  path: string;
  /** The head again, to be drawn over the pieces. Empty for a bare line. */
  head: string;
}

// In squares.
const TAIL_GAP = 0.2;
const HEAD_GAP = 0.3;
const HEAD = 0.27;
const HALF_SHAFT = 0.052;
const HALF_HEAD = 0.17;
const LANE = 0.27;

/** An arrow for each piece that counts, and a bare line for each that does not. Pieces on one line get a lane each. */
export function arrowShapes(square: string, pieces: readonly PieceReason[], orientation: Color): ArrowShape[] {
  const to = pointOf(square, orientation);
  const rays = pieces.map((piece) => {
    const from = pointOf(piece.from, orientation);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { piece, from, length: Math.hypot(dx, dy), degrees: ((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(2) };
  });
  return rays.map(({ piece, from, length, degrees }) => {
    const line = rays.filter((ray) => ray.degrees === degrees);
    const lane = line.filter((ray) => ray.length < length).length - (line.length - 1) / 2;
    const tip = length - HEAD_GAP;
    return {
      piece,
      transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees}) translate(0 ${lane * LANE})`,
      path: piece.counts ? `M${TAIL_GAP} ${-HALF_SHAFT}L${headOutline(tip)}H${TAIL_GAP}Z` : `M${TAIL_GAP} 0H${tip}`,
      head: piece.counts ? `M${headOutline(tip)}` : '',
    };
  });
}

function headOutline(tip: number): string {
  const neck = tip - HEAD;
  return `${neck} ${-HALF_SHAFT}V${-HALF_HEAD}L${tip} 0L${neck} ${HALF_HEAD}V${HALF_SHAFT}`;
}
