import { cutLine, firstMoves, positionFromFen } from '@chessdrills/chess';
import { acceptedMoves } from '../../cards/card';
import { inEnglish } from '../../explanations/english';
import { explainer } from '../../explanations/explanation';
import { sansOf, type Reason } from '../../judging/account';
import { playMove } from '../../judging/given';
import { compareLines } from '../../judging/judgement';
import type { Refutation } from '../../judging/schemas';
import { JUDGING } from '../../judging/sentences';
import type { Fields } from '../../schemas';
import { ratingOf, type MistakeQuestion } from './question';
import type { SCHEMAS } from './schemas';

export const FEEDBACK = {
  'feedback.best': '{move} is the best move.',
  'feedback.only': '{move} is the only good move.',
  'feedback.holds': '{move} holds, and is as good as {best:move}.',
  'feedback.playable': '{move} is playable, though {best:move} is stronger.',
  'feedback.repeated': '{move} is what you played in the game. The best move is {best:move}.',
  'feedback.gameMove': '{move} is the mistake that was played in the game. The best move is {best:move}.',
  'feedback.fails': '{move} is a mistake too. The best move is {best:move}.',
  'feedback.shown': 'The best move is {best:move}.',
} as const;
const explain = explainer(FEEDBACK);

/** Undefined unless the engine's line for a wrong move goes far enough to show why it is. */
function whyItFails({ fen, failures, best }: MistakeQuestion, given: string): Refutation | undefined {
  const failure = failures.find(({ moves }) => moves[0] === given);
  if (!failure || (failure.moves.length === 1 && !playMove(positionFromFen(fen), given).after.isEnd()))
    return undefined;
  return compareLines(fen, failure, best).refutation;
}

function feedbackOn(question: MistakeQuestion, move: string): Refutation {
  const rating = ratingOf(question, move);
  const [best = '', ...others] = acceptedMoves(question);
  // In a set the question has no card, and the game may be someone else's.
  const usual = rating === 'repeated' && !question.cardId ? 'gameMove' : rating;
  const verdict = explain(`feedback.${rating === 'best' && others.length === 0 ? 'only' : usual}`, { move, best });
  const why = rating === 'fails' ? whyItFails(question, move) : undefined;
  // The verdict has named the best move.
  const reasons = ((why?.explanations ?? []) as Reason[]).filter(({ code }) => code !== 'line.better');
  const reason = inEnglish({ ...FEEDBACK, ...JUDGING }, [verdict, ...reasons]);
  return { line: [], motifs: [], arrows: [], ...why, reason, explanations: [verdict, ...reasons] };
}

export function explainMistake(question: MistakeQuestion, given: string): Fields<typeof SCHEMAS.solution> {
  const { fen, move, severity, refutation, best, holds, cardId, gameId, ply, engine } = question;
  const position = positionFromFen(fen);
  const won = refutation.motifs[0] === 'missed' ? cutLine(position, best.moves).plies : [];
  return {
    ...{ safe: false, move, severity, ...refutation },
    reason: inEnglish(JUDGING, refutation.explanations as Reason[]),
    accepted: acceptedMoves(question),
    holds,
    betterLine: sansOf(won.length > 0 ? won : firstMoves(position, best.moves)),
    given,
    rating: ratingOf(question, given),
    feedback: feedbackOn(question, given),
    ...{ cardId, gameId, ply, engine },
  };
}
