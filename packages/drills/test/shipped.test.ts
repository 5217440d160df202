import { afterPassing, cutLine, playLine, positionFromFen } from '@chessdrills/chess';
import { CHECKERS, drawQuestion, gameKey, kindsToTry, NONE_RETIRED, seededRandom } from '@chessdrills/drills';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundledGames, checkGames } from '../../../scripts/check-games/check-games';
import { stockfish } from '../../engine/test/stockfish';
import { shippedGames, shippedPositions } from './shipped-positions';

const engine = stockfish();
const games = await bundledGames();

/** Questions as a player is asked them. */
async function asked(drill, level, count) {
  const [random, byKind] = [seededRandom(7), new Map()];
  for (const position of shippedPositions(drill))
    byKind.set(position.kind, [...(byKind.get(position.kind) ?? []), position]);
  const take = async ({ shares }) => {
    const positions = byKind.get(kindsToTry(shares, random)[0]);
    return positions[Math.floor(random() * positions.length)];
  };
  const questions = [];
  while (questions.length < count) {
    questions.push((await drawQuestion({ drill, level }, 'none', { take, random, retired: NONE_RETIRED })).drawn);
  }
  return questions;
}
const isSafe = ({ punishments }) => punishments.length === 0;
const share = (items, test) => items.filter(test).length / items.length;

test.each(['safe', 'threat'])('%s has 3,000 questions, and plenty of each kind', (drill) => {
  const positions = shippedPositions(drill);
  expect(new Set(positions.map(({ fen, payload }) => fen + payload.move)).size).toBeGreaterThanOrEqual(3_000);
  for (const kind of CHECKERS.find(({ name }) => name === drill).kinds) {
    expect(positions.filter((position) => position.kind === kind).length).toBeGreaterThan(150);
  }
});

test.each(['safe', 'threat'])('each punishment of %s wins material or mates within three moves', (drill) => {
  const idle = shippedPositions(drill).filter(({ fen, payload: { move, punishments } }) => {
    const before = positionFromFen(fen);
    const after = move ? playLine(before, [move])[0].after : afterPassing(before);
    const cuts = punishments.map((line) => cutLine(after, line, before.board));
    return cuts.some(({ gain, mates, plies }) => !(gain > 0 || mates) || plies.length > 6);
  });
  expect(idle).toEqual([]);
});

test.each([undefined, 1, 2, 3])('no surface feature of the move gives safe away at level %s', async (level) => {
  const moves = (await asked('safe', level, 1_000)).map((question) => ({
    ...playLine(positionFromFen(question.fen), [question.move])[0],
    isSafe: isSafe(question),
  }));
  const attackers = ({ after, move }, side) => after.kingAttackers(move.to, side, after.board.occupied);
  const features = {
    captures: ({ captured }) => Boolean(captured),
    checks: ({ after }) => after.isCheck(),
    landsAttacked: (ply) => attackers(ply, ply.after.turn).nonEmpty(),
    piece: ({ role }) => role,
    side: ({ before }) => before.turn,
    direction: ({ move, before }) => Math.sign((move.to >> 3) - (move.from >> 3)) * (before.turn === 'white' ? 1 : -1),
  };
  const guessable = Object.entries(features).filter(([, valueOf]) => {
    // The best guess says, for each value, whichever is commoner.
    const leads = new Map();
    for (const ply of moves) leads.set(valueOf(ply), (leads.get(valueOf(ply)) ?? 0) + (ply.isSafe ? 1 : -1));
    return 0.5 + [...leads.values()].reduce((sum, lead) => sum + Math.abs(lead), 0) / moves.length / 2 > 0.6;
  });
  expect(guessable.map(([name]) => name)).toEqual([]);
  expect(Math.abs(share(moves, (ply) => ply.isSafe) - 0.5)).toBeLessThan(0.05);
});

test.each([undefined, 1, 2, 3])('"no threat" is right a fifth to a third of the time at level %s', async (level) => {
  const calm = share(await asked('threat', level, 600), isSafe);
  expect(calm).toBeGreaterThan(1 / 5);
  expect(calm).toBeLessThan(1 / 3);
});

test('the files name bundled games, each by a key of its own', () => {
  const keys = new Set(games.map(gameKey));
  expect(keys.size).toBe(new Set(games.map(({ moves }) => moves.join())).size);
  for (const { name } of CHECKERS) expect([...shippedGames(name).keys()].filter((key) => !keys.has(key))).toEqual([]);
});

test.each(CHECKERS)('the script, stopped in mid-line, goes on to write what ships for $name', async (checker) => {
  const lines = readFileSync(`data/checked/${checker.name}.jsonl`, 'utf8').split(/(?<=\n)/);
  const last = lines.findIndex((line, index) => index > 0 && JSON.parse(line).found.length > 0);
  const whole = lines.slice(0, last + 1);
  const folder = mkdtempSync(join(tmpdir(), 'checked-'));
  const file = join(folder, 'positions.jsonl');
  try {
    writeFileSync(file, whole.join('').slice(0, -20));
    await checkGames(file, checker, games, engine, whole.flatMap((line) => JSON.parse(line).found).length);
    expect(readFileSync(file, 'utf8')).toBe(whole.join(''));
  } finally {
    rmSync(folder, { recursive: true });
  }
});
