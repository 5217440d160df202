import { materialLead, positionFromFen } from '@chessdrills/chess';
import type { Answer, DrillName, Question, QuestionOf } from '@chessdrills/contracts/http';
import { explainSquare, makeHangingQuestion, type Random, type Result } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { attempt, type SimulatedPlayer } from './players';
import { moveIn, replyTo } from './replies';

/** By material alone, give or take a hunch. */
function guess(fen: string, hunch: number): Result {
  const lead = materialLead(positionFromFen(fen).board, 'white') + hunch;
  return Math.abs(lead) < 0.5 ? 'draw' : lead > 0 ? 'white' : 'black';
}

/** How the player would count the question's squares, if it has any, and how long that would take. */
type Effort = ReturnType<typeof attempt> & { slips: number; random: Random };

const ANSWERS: { [Name in DrillName]: (question: QuestionOf<Name>, effort: Effort) => Answer & { millis: number } } = {
  count: (_question, { millis, counts }) => ({ millis, counts }),
  board: (_question, { millis, counts }) => ({ millis: 4 * millis, counts }),
  hanging: ({ fen }, { millis, slips, random }) => ({
    millis,
    hanging: makeHangingQuestion(fen)?.hanging.filter(() => random() > 2 * slips) ?? [],
  }),
  result: ({ fen }, { millis, random }) => ({ millis, result: guess(fen, 3 * (random() - 0.5)) }),
  // The first move is all that they know.
  opening: ({ moves }, { millis }) => ({ millis: millis >> 2, move: moves.length === 0 ? 'e4' : '?' }),
  safe: (question, { millis, slips, random }) => ({ millis, ...replyTo(question, slips, random) }),
  threat: (question, { millis, slips, random }) => ({ millis, ...replyTo(question, slips, random) }),
  mistake: ({ fen }, { millis, slips, random }) => ({ millis, move: moveIn(fen, slips, random) }),
};

function answerIn<Name extends DrillName>(drill: Name, question: QuestionOf<Name>, effort: Effort) {
  return ANSWERS[drill](question, effort);
}

function rightCounts(question: Question) {
  const squares = 'squares' in question ? question.squares : [];
  const solved = squares.map((name) => {
    const { white, black, pieces } = explainSquare(question.fen, name as SquareName);
    return [name, { white, black, hasPin: pieces.some(({ idea }) => idea === 'pin') }] as const;
  });
  return Object.fromEntries(solved);
}

/** The one answer that everybody gives to a trap: a white piece too many on the first square. */
export function trappedAnswer(question: Question): Answer {
  const counts = Object.entries(rightCounts(question)).map(([square, { white, black }], index) => {
    return [square, { white: white + Number(index === 0), black }] as const;
  });
  return { counts: Object.fromEntries(counts) };
}

/** What a player answers in any drill after some sittings, and how long it takes. */
export function answerTo(question: Question, player: SimulatedPlayer, sitting: number, random: Random) {
  const right = rightCounts(question);
  const cheats = sitting >= (player.cheatsFrom ?? Infinity);
  const tried = attempt(cheats ? { ...player, pace: 2, slips: 0 } : player, sitting, right, random);
  const { millis, ...answer } = answerIn(question.drill, question, { ...tried, slips: player.slips, random });
  return { millis, answer };
}
