import { playLine, positionFromFen, SIDES } from '@chessdrills/chess';
import type { TacticDrill } from '@chessdrills/content/course/tactic-levels';
import { replyPosition } from '@chessdrills/drills';
import { makeSquare, opposite, type Color, type SquareName } from 'chessops';
import { makeFen } from 'chessops/fen';
import { gameLine } from '../../../game/game-line';

export type Prompt = { fen: string; setId?: string } & (
  | { drill: 'safe'; move: string }
  | { drill: 'threat'; lastMove: string; previousFen: string }
  | { drill: 'mistake'; lastMove?: string; previousFen?: string }
);

export type SceneDrill = Prompt['drill'];

export interface Frame {
  fen: string;
  /** The squares of the move that led here. */
  move?: SquareName[];
}

/** A question as one move that is followed up: the player's own, or the opponent's last. */
export interface Scene<Drill extends SceneDrill = TacticDrill> {
  drill: Drill;
  /** It is part of a set, so any game that it comes from may be another player's. */
  inSet: boolean;
  player: Color;
  /** "White" or "Black". */
  opponent: string;
  /** In SAN. Empty if the player's mistake was the first move of its game. */
  move: string;
  /** As a screen reader should say it. */
  spokenMove: string;
  before: Frame;
  /** The answer is played here. In My mistakes it is the player's move, and otherwise the opponent's, if need be after a pass. */
  after: Frame;
}

export function sceneOf<Given extends Prompt>(given: Given): Scene<Given['drill']> {
  const prompt: Prompt = given;
  const player = positionFromFen(prompt.fen).turn;
  const [fen = prompt.fen, move = ''] =
    prompt.drill === 'safe' ? [prompt.fen, prompt.move] : [prompt.previousFen, prompt.lastMove];
  const [ply] = playLine(positionFromFen(fen), move ? [move] : []);
  const squares = ply ? [ply.move.from, ply.move.to].map(makeSquare) : [];
  const after =
    prompt.drill === 'mistake'
      ? positionFromFen(prompt.fen)
      : replyPosition({ fen: prompt.fen, move: prompt.drill === 'safe' ? move : undefined });
  return {
    drill: given.drill,
    inSet: Boolean(prompt.setId),
    player,
    opponent: SIDES[opposite(player)],
    move,
    spokenMove: move.startsWith('O-O') ? `${move}, castling` : `${move}, ${ply?.role} from ${squares.join(' to ')}`,
    before: { fen },
    after: { fen: makeFen(after.toSetup()), move: squares },
  };
}

/** The position before the scene's move, after it, and after each move of a line that follows it. */
export function framesOf({ before, after }: Scene<SceneDrill>, line: readonly string[]): Frame[] {
  return [before, after, ...gameLine({ tags: {}, startFen: after.fen, moves: [...line] }).slice(1)];
}
