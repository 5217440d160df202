import type { SquareName } from 'chessops';
import type { Pool } from '../../positions/pool';
import { isOnTheme, redrawn } from '../../progress/training';
import type { Trial, Weakness } from '../../progress/trials';
import { expectQuestion, type Supply } from '../../supply';
import type { HangingFinding } from './check';
import { HANGING_POOL } from './kinds';
import { makeHangingQuestion, type HangingFacts } from './make-question';
import { patternsIn, trains } from './patterns';

export function hangingTrials(facts: HangingFacts, ticked: SquareName[]): Trial[] {
  return patternsIn(facts).map(({ square, pattern }) => ({
    pattern,
    missed: ticked.includes(square) !== facts.hanging.includes(square),
  }));
}

export async function askHanging(supply: Supply, pool: Pool = HANGING_POOL) {
  const { fen, payload, source, isPrivate } = await supply.take(pool, 'hanging pieces');
  const { engine } = expectQuestion(payload as HangingFinding | undefined);
  return { ...expectQuestion(makeHangingQuestion(fen)), engine, source, isPrivate };
}

/** The first draw settles whether anything hangs, so "None" is right as often as ever. */
export async function trainHanging({ pattern }: Weakness, supply: Supply) {
  const first = await askHanging(supply);
  if (!isOnTheme(supply.random)) return first;
  const pool = { shares: { [first.hanging.length > 0 ? 'hanging' : 'nothingHanging']: 1 } };
  return redrawn(
    first,
    (question) => trains(question, pattern),
    () => askHanging(supply, pool),
  );
}
