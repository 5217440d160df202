import { inEnglish } from '../explanations/english';
import { explainRefutation, explainSound, explainThreat } from '../judging';
import type { Refutation } from '../judging/schemas';
import type { Fields } from '../schemas';
import type { Replies, ThreatFinding } from './findings';
import { acceptedReplies, isRight, isSafe } from './question';
import type { GivenReply, Situation, TacticQuestion } from './question';
import type { TACTIC_SCHEMAS } from './schemas';
import { explainWrongReply, WRONG_REPLIES } from './wrong-reply';

type Found = Situation & Replies & Partial<ThreatFinding>;

/** Of the line that begins with `reply`, if the engine gave one, and otherwise of its best. */
function refutationOf({ fen, move, lastMove, previousFen, punishments, traps }: Found, reply?: string): Refutation {
  const replyFirst = (lines: string[][]) => [...lines].sort((a, b) => Number(b[0] === reply) - Number(a[0] === reply));
  const [line] = replyFirst(punishments);
  if (!line) return explainSound({ fen, move, lastMove, previousFen, traps: replyFirst(traps) });
  return move ? explainRefutation({ fen, move, line }) : explainThreat({ fen, line, lastMove, previousFen });
}

export function withMotifs<Question extends Found>(found: Question): Question & Pick<TacticQuestion, 'motifs'> {
  return { ...found, motifs: isSafe(found) ? [] : refutationOf(found).motifs };
}

function wrongReplyIn(question: Found, given: GivenReply) {
  if (!given.reply || isRight(question, given)) return undefined;
  const { line, explanation } = explainWrongReply(question, given.reply);
  return { line, reason: inEnglish(WRONG_REPLIES, [explanation]), explanations: [explanation] };
}

export function explainTactic(
  question: Found & TacticQuestion,
  given: GivenReply,
): Fields<typeof TACTIC_SCHEMAS.solution> {
  const { line, ...why } = refutationOf(question, given.reply);
  const [safe, wrongReply] = [isSafe(question), wrongReplyIn(question, given)];
  const { tacticLevel, engine } = question;
  return {
    safe,
    ...why,
    line: safe ? [] : line,
    tempting: safe ? line : [],
    accepted: acceptedReplies(question),
    given,
    ...(wrongReply && { wrongReply }),
    ...(tacticLevel && { tacticLevel }),
    engine,
  };
}
