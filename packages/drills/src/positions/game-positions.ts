import { positionFromFen } from '@chessdrills/chess';
import type { Position } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';

export interface Line {
  startFen: string;
  /** Legal moves in SAN. */
  moves: readonly string[];
}

export interface GamePosition {
  /** How many of the game's moves lead to it. */
  ply: number;
  position: Position;
}

export interface FoundPosition<Kind extends string> {
  ply: number;
  fen: string;
  kind: Kind;
  /** What its drill worked out when it found it, as JSON. It comes back with the position. */
  payload?: unknown;
}

/** Up to here, games share their positions and players know them by heart. */
const OPENING_PLIES = 16;
/** Longer than any real game. Questions come from no later than this. */
const MOST_PLIES = 600;

/** The move counters are reset, as they would hint at the game. */
export function questionFen(position: Position): string {
  return makeFen({ ...position.toSetup(), halfmoves: 0, fullmoves: 1 });
}

export function foundAt<Kind extends string>({ ply, position }: GamePosition, kind: Kind): FoundPosition<Kind> {
  return { ply, fen: questionFen(position), kind };
}

/** The game's positions after the opening. One that starts from a set-up position has no opening. */
export function positionsOf({ startFen, moves }: Line): GamePosition[] {
  const position = positionFromFen(startFen);
  const firstPly = moves.length > 0 && questionFen(position) === INITIAL_FEN ? OPENING_PLIES : 0;
  const positions: GamePosition[] = [];
  const note = (ply: number) => {
    if (ply >= firstPly) positions.push({ ply, position: position.clone() });
  };
  note(0);
  for (const [index, san] of moves.slice(0, MOST_PLIES).entries()) {
    const move = parseSan(position, san);
    if (!move) throw new Error(`Illegal move ${san} at ply ${index + 1}`);
    position.play(move);
    note(index + 1);
  }
  return positions;
}

/** Those that are neither in check nor perhaps half-way through a trade, where the next move is no test. */
export function settledPositions(game: Line): GamePosition[] {
  return positionsOf(game).filter(({ ply, position }) => !game.moves[ply - 1]?.includes('x') && !position.isCheck());
}
