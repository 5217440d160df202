import { playLine, positionFromFen, SIDES } from '@chessdrills/chess';
import type { QuestionOf } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';

export interface LeadUpMove {
  color: Color;
  side: string;
  san: string;
}

/** The moves that the player must imagine. None unless the question is one of see ahead. */
export function leadUpMoves(question: QuestionOf<'count'> | null): LeadUpMove[] {
  if (!question?.leadUpFen) return [];
  return playLine(positionFromFen(question.leadUpFen), question.leadUp ?? []).map(({ san, before }) => ({
    color: before.turn,
    side: SIDES[before.turn],
    san,
  }));
}

export const spokenMoves = (moves: LeadUpMove[]) => moves.map(({ side, san }) => `${side} ${san}`).join(', ');
