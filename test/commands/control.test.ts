import { readFileSync } from 'node:fs';
import { chessdrills } from '../support/command';

const PIN = '4k3/8/2n5/1B2p3/8/5N2/8/6K1 w - - 0 1';
const CHECK = '8/8/8/Q3k1r1/8/8/8/7K b - - 0 1';

const objects = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('chessdrills control --json', () => {
  it('prints every vector as it is written', () => {
    const vectors = objects(
      readFileSync(new URL('../../packages/chess/test/control-vectors.jsonl', import.meta.url), 'utf8'),
    );
    const { stdout, status } = chessdrills(['control', '--json'], { input: vectors.map(({ fen }) => fen).join('\n') });
    expect(objects(stdout).map(({ statuses, ...report }) => report)).toEqual(vectors);
    expect(status).toBe(0);
  });

  it('gives the status of pieces that do not count', () => {
    const [report] = objects(chessdrills(['control', PIN, '--json']).stdout);
    expect(report.statuses.e5).toEqual([
      { from: 'c6', counts: false, flags: ['DEFENDS', 'PINNED'], rule: 'pin', involved: ['b5'] },
      { from: 'f3', counts: true, flags: ['LEGAL'], rule: 'direct', involved: [] },
    ]);
  });

  it('skips a byte order mark, CRLF, blank lines and stray spaces', () => {
    const input = `\ufeff${PIN}\r\n\r\n \t\r\n  ${CHECK}  \r\n`;
    const { stdout, status } = chessdrills(['control', '--json'], { input });
    expect(objects(stdout)).toMatchObject([
      { fen: PIN, hanging: ['c6', 'e5'] },
      { fen: CHECK, hanging: null },
    ]);
    expect(status).toBe(0);
  });

  it('names the fault in a bad FEN, goes on, and exits with 1', () => {
    const { stdout, status } = chessdrills(['control', '--json'], { input: `8/8/8/8/8/8/8/K7 w\n${PIN}\n` });
    const [bad, good] = objects(stdout);
    expect(bad).toEqual({ fen: '8/8/8/8/8/8/8/K7 w', error: 'Black has no king' });
    expect(good.squares.e5).toEqual({ white: ['f3'], black: [] });
    expect(status).toBe(1);
  });
});

describe('chessdrills control', () => {
  it('draws the counts as a board, from a FEN with or without quotes', () => {
    const { stdout } = chessdrills(['control', PIN]);
    expect(stdout).toContain('\n5  .       B       .       .       p 1|0   .       . 1|0   .\n');
    expect(stdout).toContain('Hanging: c6 e5');
    expect(chessdrills(['control', ...PIN.split(' ')]).stdout).toBe(stdout);
  });

  it('reports a bad FEN on standard error', () => {
    expect(chessdrills(['control', 'e4'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'Invalid FEN "e4": the board needs 8 ranks separated by "/", not 1\n',
    });
  });

  it.each([[[]], [['--json']]])('keeps control characters from the terminal, given %j', (flags) => {
    const input = '\u009b2J\u001b[31m\u0007\u202e/8/8/8/8/8/8/8 w';
    const { stdout, stderr } = chessdrills(['control', ...flags], { input });
    expect(stdout + stderr).toMatch(/^[ -~]*\\u009b2J\\u001b[ -~]*\n$/);
  });
});
