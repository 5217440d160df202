import { playLine, positionFromFen } from '@chessdrills/chess';
import { inEnglish } from '../../../explanations/english';
import type { Study } from '../book';
import { comments } from '../comments';
import type { Line } from '../line';
import type { OpeningQuestion } from '../question';
import type { MoveLesson } from './schemas';
import { TEACHING, type Remark } from './sentences';
import { tellGuarding, tellPlacing } from './tell-placing';
import { tellPoint } from './tell-point';

/** What the last move of a line does, in up to two sentences. They state facts of the board, and never a plan. */
export function explainLastMove({ startFen, moves }: Line): Remark[] {
  const [ply, previous] = playLine(positionFromFen(startFen), moves).reverse();
  if (!ply) return [];
  const point = tellPoint(ply, previous);
  const placing = ply.after.isCheckmate() ? undefined : (tellPlacing(ply) ?? (point ? undefined : tellGuarding(ply)));
  return [point, placing].filter((remark) => remark !== undefined);
}

/** What is shown with a move that the player meets for the first time. */
export function lessonFor(question: OpeningQuestion, studies: Study[]): MoveLesson {
  const [move = '', ...alternatives] = question.prepared;
  const { comment, leadComment } = comments(studies, question, move);
  const explanations = explainLastMove({ startFen: question.startFen, moves: [...question.moves, move] });
  const isUpload = studies.some(({ id, isPrivate }) => id === question.repertoire && isPrivate);
  return {
    move,
    alternatives,
    comment,
    leadComment,
    reason: inEnglish(TEACHING, explanations),
    explanations,
    isUpload,
  };
}
