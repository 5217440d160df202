import { countingOn, positionFromFen, survey } from '@chessdrills/chess';
import type { CountAnswer } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { countError, pointsFor, type Result } from '@chessdrills/drills';
import { parseSquare, type SquareName } from 'chessops';
import type { RecordEvent } from '../domain/record';
import type { DecodedEvent } from './logs';

/** Lasts as long as the event is in hand, or its page is kept. */
const errors = new WeakMap<CountAnswer, number>();

function errorToday(answer: CountAnswer): number {
  const { fen, squares } = present(answer.question);
  const surveyed = survey(positionFromFen(fen));
  const solved = squares.map((asked) => {
    const square = asked.square as SquareName;
    const counting = countingOn(surveyed, parseSquare(square));
    const white = counting.intersect(surveyed.position.board.white).size();
    return { square, white, black: counting.size() - white, ideas: [] };
  });
  const error = countError(solved, answer.given);
  errors.set(answer, error);
  return error;
}

/** A ranked answer or a guess as today's rules mark it. Where they agree with the old mark, it is the same object. */
export function markedAgain({ change, closed }: DecodedEvent): RecordEvent | undefined {
  const drill = closed?.drill;
  if (change?.type === 'answered' && drill?.$case === 'count') {
    const error = errors.get(drill.value) ?? errorToday(drill.value);
    return error === change.error ? change : { ...change, error };
  }
  if (change?.type === 'answered' && drill?.$case === 'result') {
    const points = pointsFor(drill.value.result as Result, (drill.value.given ?? null) as Result | null);
    return points === change.points ? change : { ...change, points };
  }
  return change;
}
