import { playLine, positionFromFen, SIDES } from '@chessdrills/chess';
import { replyPosition } from '@chessdrills/drills';
import { makeSquare, opposite, type Color, type SquareName } from 'chessops';
import { makeFen } from 'chessops/fen';
import type { TacticDrill } from '../../../course/tactic-levels';
import { gameLine } from '../../../game/game-line';

export type Prompt = { fen: string } & (
  { drill: 'safe'; move: string } | { drill: 'threat'; lastMove: string; previousFen: string }
);

export interface Frame {
  fen: string;
  /** The squares of the move that led here. */
  move?: SquareName[];
}

/** A question of either drill, as one move that the opponent may follow up: the player's own, or the opponent's last. */
export interface Scene {
  drill: TacticDrill;
  player: Color;
  /** "White" or "Black". */
  opponent: string;
  /** In SAN. */
  move: string;
  /** As a screen reader should say it. */
  spokenMove: string;
  before: Frame;
  /** The opponent is to move here, if need be after a pass. */
  after: Frame;
}

export function sceneOf(prompt: Prompt): Scene {
  const player = positionFromFen(prompt.fen).turn;
  const [fen, move] = prompt.drill === 'safe' ? [prompt.fen, prompt.move] : [prompt.previousFen, prompt.lastMove];
  const [ply] = playLine(positionFromFen(fen), [move]);
  const squares = ply ? [ply.move.from, ply.move.to].map(makeSquare) : [];
  const after = replyPosition({ fen: prompt.fen, move: prompt.drill === 'safe' ? move : undefined });
  return {
    drill: prompt.drill,
    player,
    opponent: SIDES[opposite(player)],
    move,
    spokenMove: move.startsWith('O-O') ? `${move}, castling` : `${move}, ${ply?.role} from ${squares.join(' to ')}`,
    before: { fen },
    after: { fen: makeFen(after.toSetup()), move: squares },
  };
}

/** The position before the scene's move, after it, and after each move of a line that the opponent begins. */
export function framesOf({ before, after }: Scene, line: readonly string[]): Frame[] {
  return [before, after, ...gameLine({ tags: {}, startFen: after.fen, moves: [...line] }).slice(1)];
}
