import { positionFromFen } from '@chessdrills/chess';
import type { Answer, Question } from '@chessdrills/contracts/drill';
import { explainSquare, makeHangingQuestion, type AskedSquare, type Random } from '@chessdrills/drills';
import { attempt, type SimulatedPlayer } from './players';

const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** By material alone, give or take a hunch. */
function guess(fen: string, hunch: number): string {
  const pieces = [...positionFromFen(fen).board];
  const lead = pieces.reduce((sum, [, { role, color }]) => sum + WORTH[role] * (color === 'white' ? 1 : -1), hunch);
  return Math.abs(lead) < 0.5 ? 'draw' : lead > 0 ? 'white' : 'black';
}

/** What a player answers in any drill after some sittings, and how long it takes. */
export function answerTo(
  { fen, drill }: Question,
  player: SimulatedPlayer,
  sitting: number,
  random: Random,
): { millis: number } & Answer {
  const squares = drill?.$case === 'count' || drill?.$case === 'board' ? drill.value.squares : [];
  const right = Object.fromEntries(
    squares.map((square) => [square, explainSquare(fen, square as AskedSquare['square'])]),
  );
  const cheats = sitting >= (player.cheatsFrom ?? Infinity);
  const { millis, counts } = attempt(cheats ? { ...player, pace: 2, slips: 0 } : player, sitting, right, random);
  switch (drill?.$case) {
    case 'hanging': {
      const seen = makeHangingQuestion(fen)?.hanging.filter(() => random() > 2 * player.slips) ?? [];
      return { millis, given: { $case: 'hanging', value: { squares: seen } } };
    }
    case 'result':
      return { millis, given: { $case: 'result', value: guess(fen, 3 * (random() - 0.5)) } };
    case 'opening':
      // The first move is all that they know.
      return { millis: millis >> 2, given: { $case: 'move', value: drill.value.moves.length === 0 ? 'e4' : '?' } };
    default:
      return {
        millis: drill?.$case === 'board' ? 4 * millis : millis,
        given: { $case: 'counts', value: { bySquare: counts } },
      };
  }
}
