import { menIn, type Estimate } from '../ratings/rule';
import { acceptedReplies, isSafe, type TacticQuestion } from './question';

const BY_LEVEL = [550, 950, 1_300];
const USUAL_MEN = 22;
const PER = { man: 15, quietReply: 200 };
/** Whoever sees nothing mostly says that all is well. */
export const TACTIC_GUESS = { safe: 0.8, unsafe: 0.02 };

/** It reads nothing of the move that is shown, so aiming cannot make that a clue to the answer. */
export function estimateTactic(question: TacticQuestion): Estimate {
  const { fen, tacticLevel = 2, motifs } = question;
  const difficulty = (BY_LEVEL[tacticLevel - 1] ?? 0) + PER.man * (menIn(fen) - USUAL_MEN);
  if (isSafe(question)) return { group: `safe${tacticLevel}`, difficulty, guess: TACTIC_GUESS.safe };
  const isQuiet = acceptedReplies(question).every((reply) => !/[x+#]/.test(reply));
  return {
    group: `level${tacticLevel} ${motifs[0] ?? 'other'}`,
    difficulty: difficulty + (isQuiet ? PER.quietReply : 0),
    guess: TACTIC_GUESS.unsafe,
  };
}
