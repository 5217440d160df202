// Tasks and answers as a line of text, with what to draw on the board beside it.
import { landingSquare, playLine, positionFromFen } from '@chessdrills/chess';
import { makeSquare, opposite, type Chess, type SquareName } from 'chessops';
import { acceptedMoves } from '../cards/card';
import { isQuadrant } from '../drills/board/make-question';
import type { AskedSquare } from '../drills/count/question';
import { missedIn, namesOf, ZEROS } from '../drills/count/squares';
import { inEnglish } from '../explanations/english';
import { explainer, type Explanation } from '../explanations/explanation';
import type { GivenOf, TypesOf } from '../registry';
import { acceptedReplies, isSafe, replyPosition } from '../tactics/question';
import type { GivenReply, Situation, TacticQuestion } from '../tactics/question';
import type { SetDrill } from './question';
import { SET_SENTENCES } from './sentences';

const say = explainer(SET_SENTENCES);

function shown(
  explanations: Explanation<keyof typeof SET_SENTENCES>[],
  squares: SquareName[] = [],
  arrows: { from: SquareName; to: SquareName }[] = [],
) {
  return { text: inEnglish(SET_SENTENCES, explanations), explanations, squares, arrows };
}
export type Shown = ReturnType<typeof shown>;

interface Showing<Question, Given> {
  /** It gives nothing away. */
  task(question: Question): Shown;
  key(question: Question): Shown;
  given(question: Question, given: Given): Shown;
}

const arrowsOf = (position: Chess, moves: string[]) =>
  moves
    .flatMap((san) => playLine(position, [san]))
    .map(({ move }) => ({ from: makeSquare(move.from), to: makeSquare(landingSquare(position, move)) }));
const sideToMove = (fen: string) => positionFromFen(fen).turn;

/** No move is the answer `?`. */
const movesIn = (position: Chess, moves: string[]) =>
  shown([moves.length > 0 ? say('answer.moves', { moves }) : say('answer.shown', {})], [], arrowsOf(position, moves));

const pieces = (squares: SquareName[]) =>
  shown([squares.length > 0 ? say('answer.squares', { squares }) : say('answer.nothingHangs', {})], squares);

function replies(calm: 'answer.safe' | 'answer.noThreat') {
  return {
    key: (question: Situation & TacticQuestion) =>
      isSafe(question) ? shown([say(calm, {})]) : movesIn(replyPosition(question), acceptedReplies(question)),
    given: (question: Situation, { safe, reply }: GivenReply) =>
      safe ? shown([say(calm, {})]) : movesIn(replyPosition(question), reply ? [reply] : []),
  };
}

const countOn = ({ square, white, black }: Omit<AskedSquare, 'ideas'>) => say('answer.count', { square, white, black });

const SHOWN: { [Name in SetDrill]: Showing<TypesOf[Name]['question'], GivenOf<Name>> } = {
  count: {
    task: ({ squares }) => shown([say('task.count', { squares: namesOf(squares) })], namesOf(squares)),
    key: ({ squares }) => shown(squares.map(countOn), namesOf(squares)),
    given: (question, given) =>
      shown(
        question.squares.map(({ square }) => countOn({ square, ...(given[square] ?? ZEROS) })),
        namesOf(missedIn(question, given)),
      ),
  },
  board: {
    task: ({ squares }) =>
      isQuadrant(squares) ? shown([say('task.quadrant', {})], namesOf(squares)) : shown([say('task.board', {})]),
    key({ squares }) {
      const controlled = squares.filter(({ white, black }) => white + black > 0);
      const counts = controlled.map((asked) => say('answer.boardSquare', { square: asked.square, counts: asked }));
      return shown([say('answer.boardKey', {}), ...counts]);
    },
    given(question, given) {
      const [wrong, asked] = [namesOf(missedIn(question, given)), question.squares.length];
      return shown([say('answer.board', { right: asked - wrong.length, asked })], wrong);
    },
  },
  hanging: {
    task: () => shown([say('task.hanging', {})]),
    // Either answer is right for a doubtful piece, and the key must not teach a capture that the engine refutes.
    key: ({ hanging, doubtful = [] }) => pieces(hanging.filter((square) => !doubtful.includes(square))),
    given: (_question, ticked) => pieces(ticked),
  },
  result: {
    task: ({ fen, distance }) => shown([say('task.result', { side: sideToMove(fen), distance })]),
    key: ({ result }) => shown([say(`answer.${result}`, {})]),
    given: (_question, given) => shown([say(`answer.${given ?? 'shown'}`, {})]),
  },
  safe: {
    ...replies('answer.safe'),
    task: ({ fen, move }) =>
      shown([say('task.safe', { side: sideToMove(fen), move })], [], arrowsOf(positionFromFen(fen), [move])),
  },
  threat: {
    ...replies('answer.noThreat'),
    task({ fen, lastMove: move, previousFen }) {
      const task = say('task.threat', { side: opposite(sideToMove(fen)), move });
      return shown([task], [], arrowsOf(positionFromFen(previousFen), [move]));
    },
  },
  mistake: {
    task: ({ fen }) => shown([say('task.mistake', { side: sideToMove(fen) })]),
    key: (question) => movesIn(positionFromFen(question.fen), acceptedMoves(question)),
    given: ({ fen }, move) => movesIn(positionFromFen(fen), move ? [move] : []),
  },
};

export function showingOf({ drill }: { drill: SetDrill }) {
  return SHOWN[drill] as Showing<TypesOf[SetDrill]['question'], TypesOf[keyof TypesOf]['given']>;
}
