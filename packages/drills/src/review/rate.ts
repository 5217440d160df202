import type { Rate } from './schemas';

/** For 95%. */
const Z = 1.96;

const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);
const per100 = (share: number) => Math.round(1_000 * share) / 10;

/**
 * Mistakes per 100 moves, from each game's counts, with Wilson's interval. Mistakes come in runs within a game, so the
 * moves are counted as fewer where the games differ by more than chance would make them.
 */
export function rateOf(counts: { moves: number; mistakes: number }[]): Rate {
  const games = counts.filter(({ moves }) => moves > 0);
  const [moves, mistakes] = [sum(games.map((game) => game.moves)), sum(games.map((game) => game.mistakes))];
  if (moves === 0) return { games: 0, moves, mistakes, per100: 0, low: 0, high: 100 };
  const share = mistakes / moves;
  const spread = sum(games.map((game) => (game.mistakes - share * game.moves) ** 2));
  const byChance = (moves * share * (1 - share) * (games.length - 1)) / games.length;
  const trials = moves / Math.max(1, byChance > 0 ? spread / byChance : 1);
  const pull = Z ** 2 / trials;
  const half = Z * Math.sqrt((share * (1 - share) + pull / 4) / trials);
  const bound = (offset: number) => Math.abs(per100((share + pull / 2 + offset) / (1 + pull)));
  return { games: games.length, moves, mistakes, per100: per100(share), low: bound(-half), high: bound(half) };
}
