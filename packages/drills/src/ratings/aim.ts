import { kindsToTry, type Pool, type PositionKind } from '../positions/pool';
import { isRetired } from '../positions/retired';
import type { Supply } from '../supply';
import { AIM_SPREAD, AIM_TOLERANCE, FAVOURED_KEPT, REDRAWS } from './settings';

export interface Aiming<Question> {
  /** The difficulty that is wanted. */
  aim: number;
  ask: (supply: Supply) => Promise<Question>;
  answerOf: (kind: PositionKind) => string | undefined;
}

interface Candidate<Question> {
  question: Question;
  pool: Pool;
  kind: PositionKind;
  /** How far it is from the aim. A position that is retired, or was seen lately, loses to any other. */
  distance: number;
}

const FAR = 10_000;

/**
 * The nearest to the aim of a few questions. The first draw settles what the kind of position says of the answer, so
 * "safe", "no threat" or "draw" is right as often at one rating as at another.
 */
export async function askAimed<Question extends { fen: string; difficulty: number }>(
  supply: Supply,
  aiming: Aiming<Question>,
): Promise<Question> {
  const aim = aiming.aim + AIM_SPREAD * (2 * supply.random() - 1);

  async function draw(only?: PositionKind): Promise<Candidate<Question>> {
    let first: Pick<Candidate<Question>, 'pool' | 'kind'> = { pool: { shares: {} }, kind: '' };
    let isRepeat = false;
    const question = await aiming.ask({
      ...supply,
      async take(pool, purpose) {
        const taken = await supply.take(only ? { ...pool, shares: { [only]: 1 } } : pool, purpose);
        if (!first.kind) first = { pool, kind: taken.kind };
        isRepeat = taken.isRepeat ?? false;
        return taken;
      },
    });
    const distance = Math.abs(question.difficulty - aim) + (isRepeat || isRetired(supply.retired, question) ? FAR : 0);
    return { question, ...first, distance };
  }

  let best = await draw();
  if (best.distance < FAR && best.pool.favoured?.includes(best.kind) && supply.random() < FAVOURED_KEPT)
    return best.question;
  const isAlike = (kind: PositionKind) => kind !== best.kind && aiming.answerOf(kind) === aiming.answerOf(best.kind);
  const others = kindsToTry(best.pool.shares, supply.random).filter(isAlike);
  for (let tries = others.length + REDRAWS; tries > 0 && best.distance > AIM_TOLERANCE; tries--) {
    // There is a question in hand, so a library that has no other to give is no fault.
    const other = await draw(others.shift() ?? best.kind).catch(() => undefined);
    if (other && other.distance < best.distance) best = other;
  }
  return best.question;
}
