import type { GameMistake } from '@chessdrills/contracts/http';
import type { Arrow } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { gameLine } from '../../../game/game-line';

/** What a board shows. */
export interface Frame {
  fen: string;
  /** Such as "12… Nf6". */
  name: string;
  /** As in a score sheet, where Black's move goes without its number. */
  short?: string;
  /** The squares of the move that led here. */
  move?: SquareName[];
  /** A move in SAN that is drawn, and not played. */
  drawn?: string;
  /** All at ply 0. */
  arrows?: Arrow[];
}

const here = (arrows: Arrow[]) => arrows.map((arrow) => ({ ...arrow, ply: 0 }));
const arrowsAt = ({ arrows }: GameMistake, at: number) => here(arrows.filter(({ ply }) => ply === at));

/** The position after each of some moves. */
const framesAfter = (startFen: string, moves: string[]): Frame[] => gameLine({ tags: {}, startFen, moves }).slice(1);

/**
 * A mistake in one picture: the position that it leaves, the reply, and what the reply would attack, as a coach draws a
 * fork. A missed win is shown before the move, while the win is still on the board.
 */
export function pictureOf(mistake: GameMistake): Frame {
  const { fen, move, motifs } = mistake;
  const [after = { fen, name: move }] = framesAfter(fen, [move]);
  if (motifs[0] === 'missed') return { fen, name: after.name, drawn: move, arrows: arrowsAt(mistake, -1) };
  const now = arrowsAt(mistake, 0);
  const isDrawn = ({ from, to }: Arrow) => now.some((arrow) => arrow.from === from && arrow.to === to);
  const next = arrowsAt(mistake, 1).filter((arrow) => arrow.kind !== 'move' && !isDrawn(arrow));
  return { ...after, arrows: [...now, ...next] };
}

/** After each move of the refutation. */
export function refutationFrames(mistake: GameMistake): Frame[] {
  const frames = framesAfter(mistake.fen, [mistake.move, ...mistake.refutation]).slice(1);
  return frames.map((frame, index) => ({ ...frame, arrows: arrowsAt(mistake, index + 1) }));
}

/** After each move of the better line. */
export const betterFrames = ({ fen, betterLine }: GameMistake) => framesAfter(fen, betterLine);
