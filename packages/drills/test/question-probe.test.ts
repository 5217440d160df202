import { findKingLines, positionFromFen } from '@chessdrills/chess';
import { COUNT_KINDS, seededRandom } from '@chessdrills/drills';
import { makeFen } from 'chessops/fen';
import { readFileSync } from 'node:fs';
import { chooseSquares } from '../src/drills/count/choose-squares';
import { KIND_RULES } from '../src/drills/count/kinds';
import { QuestionProbe } from '../src/drills/count/question-probe';
import { positionsOf } from '../src/positions/game-positions';
import { bundledGames } from './bundled-games';

const VECTORS = new URL('../../chess/test/control-vectors.jsonl', import.meta.url);

let games;

beforeAll(async () => (games = await bundledGames(200)));

test('a probe succeeds just where squares can be chosen, and draws as many random numbers', () => {
  const vectors = readFileSync(VECTORS, 'utf8').trim().split('\n');
  const positions = [
    ...vectors.map((line) => positionFromFen(JSON.parse(line).fen)),
    ...games.flatMap(positionsOf).map(({ position }) => position),
  ];
  const met = new Set();
  for (const [seed, position] of positions.entries()) {
    const [probe, lines] = [new QuestionProbe(position), findKingLines(position)];
    const outcomes = (has) => {
      const random = seededRandom(seed);
      return COUNT_KINDS.map((kind) => `${kind} ${has(KIND_RULES[kind], random)} ${random()}`);
    };
    const expected = outcomes((rules, random) => chooseSquares(position, lines, rules, random) !== undefined);
    expect(outcomes((rules, random) => probe.hasQuestion(rules, random))).toEqual(expected);
    for (const outcome of expected) met.add(outcome.split(' ', 2).join());
  }
  expect(met.size).toBe(2 * COUNT_KINDS.length);
});

test('a game from the reader has the positions that its SAN gives', () => {
  const fensOf = (line) => positionsOf(line).map(({ ply, position }) => `${ply} ${makeFen(position.toSetup())}`);
  for (const game of games) {
    // An earlier caller may have asked for fewer.
    expect(game.positionsTo(3)).toHaveLength(4);
    expect(fensOf(game)).toEqual(fensOf({ startFen: game.startFen, moves: game.moves }));
  }
});
