import { positionFromFen } from '@chessdrills/chess';
import type { Position } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';

export interface Line {
  startFen: string;
  /** Legal moves in SAN. */
  moves: readonly string[];
  /** A game from the reader has its positions without its SAN being read again. */
  positionsTo?(lastPly: number): Position[];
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
export function positionsOf(line: Line): GamePosition[] {
  const positions = line.positionsTo?.(MOST_PLIES) ?? playOut(line);
  const isUsualStart = line.startFen === INITIAL_FEN || questionFen(positionFromFen(line.startFen)) === INITIAL_FEN;
  return positions
    .map((position, ply) => ({ ply, position }))
    .slice(line.moves.length > 0 && isUsualStart ? OPENING_PLIES : 0);
}

function playOut({ startFen, moves }: Line): Position[] {
  const position = positionFromFen(startFen);
  const positions = [position.clone()];
  for (const [index, san] of moves.slice(0, MOST_PLIES).entries()) {
    const move = parseSan(position, san);
    if (!move) throw new Error(`Illegal move ${san} at ply ${index + 1}`);
    position.play(move);
    positions.push(position.clone());
  }
  return positions;
}

/** Those that are neither in check nor perhaps half-way through a trade, where the next move is no test. */
export function settledPositions(game: Line): GamePosition[] {
  return positionsOf(game).filter(({ ply, position }) => !game.moves[ply - 1]?.includes('x') && !position.isCheck());
}
