import { gzipSync } from 'node:zlib';
import { chessdrills } from '../support/command';

const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const LONG = game('Ann', 'Ben\u001b[2J', '1. e4 e5 2. Nf3 Qh4 3. Nc3 Nc6 4. Nxh4 1-0');
const SHORT = game('Cy', 'Di', '1. e4 e5 *');
const ILLEGAL = game('Ann', 'Di', '1. e5 *');

const review = (input, ...flags) => chessdrills(['review', '-', ...flags], { input });
const linesOf = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

test("prints a line of JSON for each game, in the file's order, with both sides' mistakes", () => {
  const run = review(LONG + SHORT + ILLEGAL, '--json', '--engines', '2');
  const [first, ...rest] = linesOf(run);
  expect(first.mistakes.map(({ ply }) => ply)).toEqual([4, 5, 6]);
  expect(first.mistakes[1]).toMatchObject({ move: 'Nc3', motifs: ['missed', 'hanging'], better: 'Nxh4' });
  expect(rest).toMatchObject([
    { game: 2, mistakes: [] },
    { game: 3, mistakes: [], skipped: expect.stringContaining('e5') },
  ]);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('Skipped game 3') });
});

test("as text, it gives one player's mistakes and a report, and no control characters", () => {
  const { stdout, status } = review(gzipSync(SHORT + LONG), '--player', 'ann');
  expect(stdout).toMatch(/^Game 2: Ann – Ben \[2J, 1-0\n {2}3\. Nc3\?\? .*Nc3 misses Nxh4/);
  expect(stdout).toContain('1 mistake in 1 game');
  expect(stdout).toContain('You passed over a winning capture');
  expect(status).toBe(0);
});

test('as PGN, it marks the mistakes', () => {
  expect(review(game('Ann', 'Ben', '1. e4 e5 2. Nf3 Qh4 *'), '--pgn').stdout).toMatch(/Qh4 \$4 \{\sBlunder\./);
});

test('a file without the player, an empty one and a missing one each say so', () => {
  expect(review(LONG + SHORT, '--player', 'Zed', '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('No game in the file is by "Zed". Its most frequent names are: Ann (1 game)'),
  });
  expect(review('')).toMatchObject({ stdout: '', stderr: expect.stringContaining('empty') });
  expect(chessdrills(['review', 'no-such.pgn'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no-such'),
  });
});
