import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chessdrills } from '../support/command';

const folder = mkdtempSync(join(tmpdir(), 'chessdrills-pgn-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(content) {
  const path = join(folder, 'games');
  writeFileSync(path, content);
  return path;
}

const MIXED = '[Result "1-0"]\n1. e2e4 e5 0-1\n\n[Event "B"]\n1. e4 f5 2. Qh5+ Nf6 *\n';
const WARNING = 'The Result tag says 1-0, but the moves close with 0-1';
const ILLEGAL = '2... Nf6 is illegal: Black is in check';
const NOTES = `Warning on game 1 (line 2): ${WARNING}\nSkipped game 2 (line 5): ${ILLEGAL}\n`;

test('check and clean read a file in the encoding that is named', () => {
  const path = file(Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n1. e4 *', 'latin1'));
  expect(chessdrills(['pgn', 'clean', path, '--encoding', 'CP1251']).stdout).toContain('[White "Таль"]');
  expect(chessdrills(['pgn', 'check', path, '--encoding', 'russian'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"russian" is not a known encoding'),
  });
});

describe('pgn check', () => {
  test('accepts the whole bundled library', () => {
    expect(chessdrills(['pgn', 'check', 'data/games.zip'])).toMatchObject({
      status: 0,
      stdout: '3947 games accepted (334149 plies), 0 skipped, 0 warnings\n',
    });
  });

  test('says the same of a large file on two cores as on one', () => {
    const text = Array.from({ length: 600 }, (_, at) => `[Event "${at}"]\n{${'word '.repeat(2_000)}}\n${MIXED}\n`);
    const [two, one] = [[], ['--one-core']].map((flags) =>
      chessdrills(['pgn', 'check', file(text.join('')), ...flags]),
    );
    expect(two.stdout).toBe(one.stdout);
    expect(two.stdout).toContain(`Skipped game 1200 (line 4799): ${ILLEGAL}\n600 games accepted`);
  });

  test('names each skipped game and warning', () => {
    expect(chessdrills(['pgn', 'check', file(MIXED)])).toMatchObject({
      status: 1,
      stdout: `${NOTES}1 game accepted (2 plies), 1 skipped, 1 warning\n`,
    });
  });

  test('reports as JSON, here on gzip from standard input', () => {
    expect(JSON.parse(chessdrills(['pgn', 'check', '-', '--json'], { input: gzipSync(MIXED) }).stdout)).toEqual({
      games: 1,
      plies: 2,
      skipped: [{ record: 2, line: 5, reason: ILLEGAL }],
      warnings: [{ record: 1, line: 2, reason: WARNING }],
    });
  });

  test('still prints its JSON report for a file that cannot be read', () => {
    const { status, stdout } = chessdrills(['pgn', 'check', file(''), '--json']);
    const reason = 'The file is empty';
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      games: 0,
      plies: 0,
      skipped: [{ record: 1, line: 1, reason }],
      warnings: [],
      error: reason,
    });
  });
});

describe('pgn clean', () => {
  test('prints only games, which clean to themselves', () => {
    const { status, stdout, stderr } = chessdrills(['pgn', 'clean', file(MIXED)]);
    expect([status, stderr]).toEqual([0, NOTES]);
    expect(stdout).toMatch(/^\[Event "\?"\]\n[^]*\n\n1\. e4 e5 1-0\n\n$/);
    expect(chessdrills(['pgn', 'clean', '-'], { input: stdout }).stdout).toBe(stdout);
  });

  test('fails when no game is left', () => {
    expect(chessdrills(['pgn', 'clean', file('1. e5 *')])).toMatchObject({ status: 1, stdout: '' });
  });
});

describe.each(['check', 'clean'])('pgn %s', (command) => {
  test.each([
    [join(folder, 'missing.pgn'), 'no such file or directory'],
    [folder, 'illegal operation on a directory'],
  ])('says why a path cannot be read (%#)', (path, cause) => {
    expect(chessdrills(['pgn', command, path])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `chessdrills: Cannot read ${path}: ${cause}\n`,
    });
  });

  test('lets no control character reach the terminal', () => {
    const pgn = '[White "A\x1b[2J"]\n1. e4 {\x9b31m} *\n[Variant "\x1b]0;x\x07"]\n1. e4 *\n1. e4 oops\x1bc *';
    const { stdout, stderr } = chessdrills(['pgn', command, file(pgn)]);
    expect(stdout + stderr).toContain('"oops c" is not a move');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  });
});
