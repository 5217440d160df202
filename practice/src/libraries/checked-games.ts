// What the engine has found in a library of the player's own. It is kept apart from `Sample.positions`, where earlier
// versions stored unchecked positions under kinds that now have a checker.
import { CHECKERS, gameKey, positionKey, type Checker, type Pool } from '@chessdrills/drills';
import type { CheckedGame, KeptGame, Sample } from '@chessdrills/ui/practice-data/database';
import { SAMPLE_SIZE } from './sample-games';

/** For each drill. More than a sample, so that no game of the current one is checked twice. */
const MOST_KEPT = 2 * SAMPLE_SIZE;
/** About a sitting's worth of positions are checked before they are needed. */
const AHEAD = 10;

/** Saved positions have no moves to tell them apart. */
const identity = (game: KeptGame) => `${game.startFen} ${gameKey(game)}`;

export function checkerOf({ shares }: Pool, checkers = CHECKERS): Checker | undefined {
  return checkers.find(({ kinds }) => kinds.some((kind) => kind in shares));
}

export function checkedGames({ checked }: Sample, { name, version }: Checker): CheckedGame[] {
  const stored = checked?.[name];
  return stored?.version === version ? stored.games : [];
}

export function uncheckedGames(sample: Sample, checker: Checker): KeptGame[] {
  const checked = new Set(checkedGames(sample, checker).map(({ game }) => identity(game)));
  return sample.games.filter((game) => !checked.has(identity(game)));
}

/** Adds nothing if the game has left the sample meanwhile, or another tab has checked it. */
export function withChecked(sample: Sample, checker: Checker, { game, found }: CheckedGame): Sample {
  if (!uncheckedGames(sample, checker).some((other) => identity(other) === identity(game))) return sample;
  const { tags, startFen, moves } = game;
  const games = [...checkedGames(sample, checker), { game: { tags, startFen, moves }, found }];
  const sampled = new Set(sample.games.map(identity));
  const oldest = games.findIndex((checked) => !sampled.has(identity(checked.game)));
  if (games.length > MOST_KEPT) games.splice(oldest, 1);
  return { ...sample, checked: { ...sample.checked, [checker.name]: { version: checker.version, games } } };
}

/** In the shape of a sample, to choose from. */
export function asSample(checked: CheckedGame[]) {
  return {
    games: checked.map(({ game }) => game),
    positions: checked.flatMap(({ found }, game) => found.map((position) => ({ ...position, game }))),
  };
}

/** Whether any kind of the pool has less than its share of the next questions. `asked` holds position keys. */
export function isRunningLow(checked: CheckedGame[], { shares }: Pool, asked: number[]): boolean {
  const seen = new Set(asked);
  const fresh = checked.flatMap(({ found }) => found).filter(({ fen }) => !seen.has(positionKey(fen)));
  const total = Object.values(shares).reduce((sum: number, share = 0) => sum + share, 0);
  return Object.entries(shares).some(
    ([kind, share = 0]) => fresh.filter((position) => position.kind === kind).length < (AHEAD * share) / total,
  );
}
