import { kindsToTry, positionKey, shuffled, type Pool, type Random } from '@chessdrills/drills';
import type { Sample } from '@chessdrills/ui/practice-data/database';

/**
 * A position of the pool that has not been asked or, failing that, the one asked longest ago. `asked` holds keys, oldest
 * first. Undefined if the sample has none of the pool.
 */
export function choosePosition(
  { positions }: Pick<Sample, 'positions'>,
  { shares, needs = [] }: Pool,
  asked: number[],
  random: Random,
) {
  const ofKind = (kind: string) =>
    shuffled(
      positions.filter((found) => found.kind === kind),
      random,
    );
  if (needs.some((kind) => ofKind(kind).length === 0)) return undefined;
  const places = new Map(asked.map((key, place) => [key, place]));
  const candidates = kindsToTry(shares, random)
    .flatMap(ofKind)
    .map((position) => ({ position, place: places.get(positionKey(position.fen)) ?? -1 }))
    .sort((a, b) => a.place - b.place);
  const [first, second] = candidates;
  return first && { position: first.position, isUsedUp: second?.place !== -1 };
}

/**
 * The pool narrowed to one kind, drawn by its share. Where every kind has plenty, the rarest should repeat once it is used
 * up. Otherwise the commonest would be the only answer for hundreds of questions.
 */
export function withOneKind(pool: Pool, { positions }: Pick<Sample, 'positions'>, random: Random): Pool {
  const kind = kindsToTry(pool.shares, random).find((tried) => positions.some((found) => found.kind === tried));
  return kind ? { ...pool, shares: { [kind]: 1 } } : pool;
}
