import { findKingLines, positionFromFen } from '@chessdrills/chess';
import { questionFen } from '../../positions/game-positions';
import type { Random } from '../../random';
import { chooseSquares } from './choose-squares';
import { KIND_RULES, type CountKind } from './kinds';
import { IDEAS, type CountQuestion } from './question';

/** Undefined if the position has no question of that kind. */
export function makeCountQuestion(fen: string, kind: CountKind, random: Random): CountQuestion | undefined {
  const position = positionFromFen(fen);
  const squares = chooseSquares(position, findKingLines(position), KIND_RULES[kind], random);
  return squares && { fen: questionFen(position), squares };
}

/** On a position that the player chose: the hardest question that it has. */
export function hardestCountQuestion(fen: string, random: Random): CountQuestion | undefined {
  for (const kind of [...IDEAS].reverse()) {
    const question = makeCountQuestion(fen, kind, random);
    if (question) return question;
  }
  return undefined;
}
