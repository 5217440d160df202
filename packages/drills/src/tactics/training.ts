import type { Pool } from '../positions/pool';
import { isOnTheme, redrawn } from '../progress/training';
import type { Trial, Weakness } from '../progress/trials';
import type { Supply, TakenPosition } from '../supply';
import type { TacticLevel } from './findings';
import { isRight, isSafe, type GivenReply, type TacticQuestion } from './question';
import { levelOfMotif } from './steering';

/** Only the main motif is blamed, as the others follow from it. */
export function tacticTrials(question: TacticQuestion, given: GivenReply): Trial[] {
  const missed = !isRight(question, given);
  if (!isSafe(question)) return [{ motif: question.motifs[0], missed }];
  // Asking to be shown is no alarm.
  return given.safe || given.reply ? [{ pattern: 'falseAlarm', missed }] : [];
}

interface Training<Question> {
  pool: (level?: TacticLevel) => Pool;
  purpose: string;
  ask: (taken: TakenPosition) => Question;
}

/**
 * The first draw settles whether the player is safe, as often as in any sitting. Then a tactic is drawn again until it
 * has the motif or, against false alarms, a safe position until it has a capture that only seems to win.
 */
export async function trainTactic<Question extends TacticQuestion>(
  { motif }: Weakness,
  supply: Supply,
  { pool, purpose, ask }: Training<Question>,
): Promise<Question> {
  const isWanted = isOnTheme(supply.random);
  const first = await supply.take(pool(isWanted && motif ? levelOfMotif(motif) : undefined), purpose);
  const suits = (question: Question) => {
    if (!isWanted) return true;
    return isSafe(question) ? motif !== undefined || question.traps.length > 0 : !motif || question.motifs[0] === motif;
  };
  return redrawn(ask(first), suits, async () => ask(await supply.take({ shares: { [first.kind]: 1 } }, purpose)));
}
