import { SIDES } from '@chessdrills/chess';
import type { Decision, Result } from '@chessdrills/drills';

export function decisionText(decision: Decision, result: Result): string {
  const winner = result === 'draw' ? undefined : SIDES[result];
  switch (decision.kind) {
    case 'move': {
      const { side, move } = decision.mistake;
      return winner ? `${SIDES[side]}’s ${move} lost the game.` : `${SIDES[side]}’s ${move} gave up the win.`;
    }
    case 'earlier':
      return `The game was already decided at the question: ${winner} was winning, and stayed so.`;
    case 'gradual':
      return winner
        ? `No one move decided the game. ${winner}’s advantage grew step by step.`
        : 'No one move decided the game. The advantage slipped away step by step.';
    case 'level':
      return 'No move decided the game. Neither side was winning at any point from the question on.';
    case 'offBoard':
      return winner
        ? `No move decided the game. The engine sees no clear win for ${winner} in the last position.`
        : 'No move decided the game. It was drawn in a position where the engine thinks that one side is winning.';
  }
}
