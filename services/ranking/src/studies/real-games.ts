// Players' own games are private. Nothing here leaves as anything but a rounded figure over many players.
import type { Figure } from '@chessdrills/contracts/ranking';
import { present } from '@chessdrills/contracts/present';
import { DAY_MILLIS } from '@chessdrills/runtime';
import type { Task } from '../replay/task';
import { chanceAbove, chanceBelow, estimateOf, meanOf, sumOf, type Weighted } from './estimates';
import { entryOf, figure, judged, type Tested } from './figures';

/** A smaller group is hidden, with its size. */
const LEAST_PLAYERS = 10;
/** Nor may a few players carry a figure. */
const LEAST_FREEDOM = 4;
/** By the answers given before the game's day. */
const GROUPS = { none: 0, under200: 1, under1000: 200, from1000: 1_000 };
/** Training is measured in doublings, from about this many answers on. */
const FIRST_DOUBLING = 50;

/** Each player's answers, by the number of their UTC day. */
export type Training = Map<string, Map<number, number>>;

export const dayNumber = (time: number) => Math.floor(time / DAY_MILLIS);

interface Game {
  playerId: string;
  /** The number of the day. */
  added: number;
  trained: number;
  moves: number;
  mistakes: number;
}

/** In the order added. Those of the moment's own day wait for its end. */
async function readGames({ context, logs, roster, moment }: Task, training: Training): Promise<Game[]> {
  const games: Game[] = [];
  const addedBefore = new Date(dayNumber(moment) * DAY_MILLIS);
  let pageToken = '';
  do {
    const page = await context.clients.gameTallies.listGameTallies({ addedBefore, pageToken });
    for (const { playerId, playTime, addTime, moves, mistakes } of page.games) {
      if (roster.erased.has(playerId) || moves === 0) continue;
      const day = dayNumber(present(playTime).getTime());
      const trained = sumOf([...(training.get(playerId) ?? [])], ([on, answers]) => (on < day ? answers : 0));
      games.push({ playerId, added: dayNumber(present(addTime).getTime()), trained, moves, mistakes });
    }
    pageToken = page.nextPageToken;
    await logs.rest();
  } while (pageToken);
  return games.sort((a, b) => a.added - b.added);
}

/**
 * Each player's games, of those that count. Days' games wait until enough players have added some, or the figures of two
 * moments would give away one player's.
 */
function admitted(games: Game[]): Game[][] {
  const [players, waiting] = [new Map<string, Game[]>(), new Set<string>()];
  let end = 0;
  for (const [index, { playerId, added }] of games.entries()) {
    if (waiting.add(playerId).size < LEAST_PLAYERS || games[index + 1]?.added === added) continue;
    end = index + 1;
    waiting.clear();
  }
  for (const game of games.slice(0, end)) entryOf(players, game.playerId, () => []).push(game);
  return [...players.values()];
}

const movesIn = (games: Game[]) => sumOf(games, ({ moves }) => moves);
const rateIn = (games: Game[]) => (100 * sumOf(games, ({ mistakes }) => mistakes)) / movesIn(games);
const doublings = ({ trained }: Game) => Math.log2(1 + trained / FIRST_DOUBLING);
const meanDoublings = (games: Game[]) => sumOf(games, (game) => game.moves * doublings(game)) / movesIn(games);

type Item = Weighted & { games: number };

const roundedDown = (count: number) => count - (count % LEAST_PLAYERS);

function aggregate(about: Pick<Figure, 'measure' | 'subject'>, all: Item[]): Tested {
  const items = all.filter(({ weight }) => weight > 1e-9);
  const measured = items.length >= LEAST_PLAYERS ? meanOf(items) : undefined;
  if (!measured || measured.freedom < LEAST_FREEDOM) return { figure: figure({ ...about, count: 0, players: 0 }) };
  const isSlope = about.measure === 'gameSlope';
  const { value, low, high } = estimateOf(measured);
  const rounded = (exact: number) => Math.round(10 * (isSlope ? exact : Math.max(0, exact))) / 10 || 0;
  const estimate = { value: rounded(value), low: rounded(low), high: rounded(high) };
  const count = roundedDown(sumOf(items, ({ games }) => games));
  const shown = figure({ ...about, count, players: roundedDown(items.length), estimate });
  if (!isSlope) return { figure: shown };
  return { figure: shown, chance: estimate.value ? 2 * Math.min(chanceAbove(measured), chanceBelow(measured)) : 1 };
}

/** The least-squares slope through one player's games. */
function ownSlope(games: Game[]): Item {
  const [middle, rate] = [meanDoublings(games), rateIn(games)];
  const weight = sumOf(games, (game) => game.moves * (doublings(game) - middle) ** 2);
  const rise = sumOf(games, (game) => game.moves * (doublings(game) - middle) * (rateIn([game]) - rate));
  return { value: rise / weight, weight, games: games.length };
}

/** Their weighted mean is the least-squares slope through the players, as one point each. */
function slopesAcross(players: Game[][]): Item[] {
  const [middle, rate] = [sumOf(players, meanDoublings) / players.length, sumOf(players, rateIn) / players.length];
  return players.map((games) => {
    const run = meanDoublings(games) - middle;
    return { value: (rateIn(games) - rate) / run, weight: run ** 2, games: games.length };
  });
}

/** Mistakes per 100 moves in players' own games, against the training that came before each. */
export async function realGameFigures(task: Task, training: Training): Promise<Figure[]> {
  const games = await readGames(task, training);
  const players = admitted(games);
  const groups = Object.entries(GROUPS).map(([subject, least], index, all) => {
    const isIn = ({ trained }: Game) => least <= trained && trained < (all[index + 1]?.[1] ?? Infinity);
    const rates = admitted(games.filter(isIn)).map((own) => ({ value: rateIn(own), weight: 1, games: own.length }));
    return aggregate({ measure: 'gameMistakes', subject }, rates);
  });
  return judged([
    ...groups,
    aggregate({ measure: 'gameSlope', subject: 'withinPlayers' }, players.map(ownSlope)),
    aggregate({ measure: 'gameSlope', subject: 'acrossPlayers' }, slopesAcross(players)),
  ]);
}
