import { readFen, readMove, statusesOn, survey } from '@chessdrills/chess';
import { parseSquare, type Chess } from 'chessops';
import { makeFen } from 'chessops/fen';
import { solveSquare } from '../drills/count/ideas';
import type { GivenCounts } from '../drills/count/marking';
import type { Level } from '../drills/count/question';
import { SQUARES_PER_QUESTION } from '../defaults';
import { DRILLS } from '../registry';
import { makeHangingQuestion } from '../drills/hanging/make-question';
import type { Focus } from '../play/sitting';
import type { Answered, Facts, FactsByDrill } from './answered';

type Asked =
  | { drill: 'count' | 'board'; asked: string[]; given: GivenCounts }
  | { drill: 'hanging'; given: string[] }
  | ({ drill: 'result' } & FactsByDrill['result'])
  | ({ drill: 'opening' } & FactsByDrill['opening']);

/** An answer from another device: what was asked and given, with no solution that could be worked out here. */
export type UnmarkedAnswer = Asked & { fen: string; time: number; millis: number; level?: Level; focus?: Focus };

/** A quarter or the whole board is asked without the kings' squares. */
const SQUARES_ASKED = { count: [SQUARES_PER_QUESTION], board: [14, 15, 16, 62] };

type Marked = Facts & Pick<Answered, 'error'>;

function marked(answer: UnmarkedAnswer, position: Chess): Marked | undefined {
  const fen = makeFen(position.toSetup());
  switch (answer.drill) {
    case 'count':
    case 'board': {
      const surveyed = survey(position);
      const squares = [...new Set(answer.asked)]
        .flatMap((name) => parseSquare(name) ?? [])
        .map((square) => solveSquare(surveyed, square, statusesOn(surveyed, square)));
      if (!SQUARES_ASKED[answer.drill].includes(squares.length)) return undefined;
      const drill = DRILLS[answer.drill];
      const given = drill.read({ fen, squares }, { counts: answer.given });
      return given && { drill: answer.drill, fen, squares, given, ...drill.mark({ fen, squares }, given) };
    }
    case 'hanging': {
      const question = makeHangingQuestion(fen);
      const given = question && DRILLS.hanging.read(question, { hanging: answer.given });
      return given && { drill: 'hanging', ...question, given, ...DRILLS.hanging.mark(question, given) };
    }
    case 'result': {
      const { distance, result, given } = answer;
      return { drill: 'result', fen, distance, result, given, error: Number(given !== result) };
    }
    case 'opening': {
      const sansOf = (moves: string[]) =>
        moves.map((move) => readMove(position, move)).flatMap((reading) => ('error' in reading ? [] : reading.san));
      const [prepared, [given = '']] = [sansOf(answer.prepared), sansOf([answer.given])];
      if (prepared.length < answer.prepared.length || (answer.given && !given)) return undefined;
      return { drill: 'opening', fen, prepared, given, error: Number(!prepared.includes(given)) };
    }
  }
}

/**
 * Marks it by today's rules, as practice. Undefined if no drill could have asked it. A game's result and a repertoire's
 * moves do not follow from the position, so they are taken on trust.
 */
export function markAgain(answer: UnmarkedAnswer): Answered | undefined {
  const reading = readFen(answer.fen);
  const facts = 'error' in reading ? undefined : marked(answer, reading.position);
  const { time, level, focus } = answer;
  const millis = Math.min(answer.millis, DRILLS[answer.drill].mostMillis);
  return facts && { ...facts, time, millis, level, focus, timedOut: false, ranked: false };
}
