// A simulation: invented players of known skill, on real questions whose true difficulty is invented too.
import { calibrate, CALIBRATION, DRILLS, evidenceIn, findPositions, NONE_RETIRED, UNRATED, withRated } from '../src';
import { askRated } from '../src/play/ask-rated';
import { kindsToTry, seededRandom, UNCALIBRATED } from '../src';
import { bundledGames } from './bundled-games';
import { shippedPositions } from './shipped-positions';

const QUESTIONS_A_KIND = 60;
/** How far the truth is from a first estimate: for a whole group of questions, and for each one besides. */
const ESTIMATE_ERROR = { group: 100, question: 150 };
const SKILL = { mean: 1_150, deviation: 250 };

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const oneOf = (items, random) => items[Math.floor(random() * items.length)];

let found;
async function positionsFor(drill, random) {
  if (DRILLS[drill].checker) return shippedPositions(drill);
  return (found ??= (await bundledGames(12)).flatMap((game) =>
    findPositions(game, random).map((position) => ({ ...position, game })),
  ));
}

/** A drill's pool, and questions of each of its kinds, each with its true difficulty. */
export async function questionBank(drill, seed) {
  const [random, definition] = [seededRandom(seed), DRILLS[drill]];
  const positions = await positionsFor(drill, random);
  const ask = (take) => (definition.askAnyLevel ?? ((supply) => definition.ask({}, supply)))({ take, random });
  const takeFrom = (kinds) => ({ ...oneOf(kinds, random), source: {} });

  const pools = [];
  // Guess the result draws its pool.
  for (let asks = 0; asks < 20; asks++) {
    await ask(async (pool) => (pools.push(pool), takeFrom(positions.filter(({ kind }) => pool.shares[kind]))));
  }
  const shares = Object.assign({}, ...pools.map((pool) => pool.shares));

  const [byKind, groupErrors] = [{}, {}];
  for (const kind of Object.keys(shares)) {
    const ofKind = positions.filter((position) => position.kind === kind);
    byKind[kind] = [];
    for (let made = 0; made < QUESTIONS_A_KIND; made++) {
      const question = { ...(await ask(async () => takeFrom(ofKind))), drill, kind };
      const { group, difficulty, guess } = definition.rating.estimate(question);
      groupErrors[group] ??= ESTIMATE_ERROR.group * normal(random);
      const truth = difficulty + groupErrors[group] + ESTIMATE_ERROR.question * normal(random);
      byKind[kind].push({ ...question, truth, guess });
    }
  }
  return { drill, shares, byKind, questions: Object.values(byKind).flat() };
}

/** Plays with the product's own aiming and rating. `isRight` is the player. */
export async function play({ drill, shares, byKind }, isRight, answers, random, calibration = UNCALIBRATED) {
  const take = async (pool) => oneOf(byKind[kindsToTry(pool.shares, random)[0]], random);
  const [supply, played] = [{ take, random, retired: NONE_RETIRED }, []];
  let ratings = {};
  while (played.length < answers) {
    const question = await askRated(drill, (from) => from.take({ shares }), supply, { ratings, calibration }, true);
    const right = isRight(question);
    // Only the whole board reads what was given.
    const given = right && drill === 'board' ? Object.fromEntries(question.squares.map((at) => [at.square, at])) : {};
    const answer = { ...question, given, error: Number(!right), timedOut: false };
    played.push({ answer, right, before: ratings[drill] ?? UNRATED });
    ratings = withRated(ratings, answer);
  }
  return { played, rating: ratings[drill].rating };
}

export async function population(bank, { players, answers, seed, calibration }) {
  const [random, all] = [seededRandom(seed), []];
  while (all.length < players) {
    const skill = SKILL.mean + SKILL.deviation * normal(random);
    const isRight = ({ truth, guess }) => random() < guess + (1 - guess) / (1 + 10 ** ((truth - skill) / 400));
    all.push({ skill, ...(await play(bank, isRight, answers, random, calibration)) });
  }
  return all;
}

/** As the server does it, from each player's first attempt at each question. */
export function calibrationFrom(players) {
  const attempts = players.flatMap(({ played }) => {
    const all = played.flatMap(({ answer, before }) => evidenceIn(answer, before) ?? []);
    return [...new Map(all.toReversed().map((evidence) => [evidence.question, evidence])).values()];
  });
  const sums = new Map();
  for (const evidence of attempts) {
    const { weight, excess, count } = sums.get(evidence.question) ?? { weight: 0, excess: 0, count: 0 };
    const sum = { weight: weight + evidence.weight, excess: excess + evidence.excess, count: count + 1 };
    sums.set(evidence.question, { ...evidence, ...sum });
  }
  return calibrate(
    attempts,
    [...sums.values()].filter(({ count }) => count >= CALIBRATION.leastAttempts),
  );
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function correlation(pairs) {
  const [meanX, meanY] = [0, 1].map((side) => mean(pairs.map((pair) => pair[side])));
  const spread = (of) => mean(pairs.map(([x, y]) => of(x - meanX, y - meanY)));
  return spread((x, y) => x * y) / Math.sqrt(spread((x) => x * x) * spread((_, y) => y * y));
}
