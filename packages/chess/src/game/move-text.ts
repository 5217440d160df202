import type { Color } from 'chessops';
import { type Notation, writeMove } from '../moves/write-move';
import { type GameNode, type GameTree, nodeOf, positionOf } from './tree';

export interface MoveText {
  color: Color;
  number: number;
  text: string;
}

/** The move that led to a node other than the start. */
export function moveText(game: GameTree, { parent, played }: GameNode, notation: Notation = 'san'): MoveText {
  const before = nodeOf(game, parent);
  const [, turn, , , , number] = before.fen.split(' ');
  // Most callers want SAN, which needs no position.
  const text = played && (notation === 'san' ? played.san : writeMove(positionOf(before).position, played, notation));
  return { color: turn === 'w' ? 'white' : 'black', number: Number(number), text: text ?? '--' };
}

/** Such as "12. Nf3" or "12... Nf6". */
export function numberedMove({ color, number, text }: MoveText): string {
  return `${number}${color === 'white' ? '.' : '...'} ${text}`;
}
