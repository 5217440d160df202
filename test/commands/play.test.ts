import { newGame } from '@chessdrills/chess';
import { Chalk } from 'chalk';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { run } from '../../cli/src/play/commands/run';
import { PANELS } from '../../cli/src/play/options';
import { drawScreen } from '../../cli/src/play/view/frame';
import { chessdrills } from '../support/command';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const OPTIONS = { notation: 'san', pieces: 'auto', orientation: 'white', panels: 'auto' };

let home;
beforeEach(() => (home = mkdtempSync(join(tmpdir(), 'chessdrills-play-'))));
afterEach(() => rmSync(home, { recursive: true }));

function piped(input: string, ...flags: string[]) {
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, APPDATA: home };
  return chessdrills(['play', ...flags], { input, env, cwd: home });
}

/** Runs commands in this process, and returns the state and what each said. */
async function session(...lines: string[]) {
  let state = { game: newGame(), options: OPTIONS, isFlipped: false };
  const said = [];
  for (const line of lines) {
    const reply = await run(state, line);
    state = reply.state ?? state;
    said.push(reply.say?.join('\n'));
  }
  return { state, said };
}

describe('in a pipe', () => {
  it('loads files in the encoding that is named, and castles on 00', () => {
    writeFileSync(join(home, 'a.pgn'), '[White "\xd2\xe0\xeb\xfc"]\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 *', 'latin1');
    const { stdout } = piped('00 00\npgn\nload a.pgn\npgn', '--pgn', 'a.pgn', '--encoding', 'windows-1251');
    expect(stdout).toContain('4. O-O O-O');
    expect(stdout.match(/White "Таль"/g)).toHaveLength(2);
  });

  it('reports checkmate, in plain ASCII', () => {
    const { stdout, status } = piped('\ufefff3\r\ne5\r\n\r\ng4\r\nQh4');
    expect(stdout).toMatch(/2\.\.\. Qh4# {2}Black wins by checkmate \(0-1\)\.\n$/);
    expect(stdout).toContain('4  .  .  .  .  .  .  P  q');
    expect(stdout).toMatch(/^[ -~\n]*$/);
    expect(status).toBe(0);
  });

  it('remembers what was set, but not a flag', () => {
    piped('set notation long\nset orientation black\nset panels control', '--pieces', 'letters');
    const { stdout } = piped('Nf3\nset\nquit\ne5');
    expect(stdout).toMatch(/^1 {2}R {2}N {2}B {2}K.*Control/);
    expect(stdout).toContain('1. Ng1-f3');
    expect(stdout).toContain('pieces is auto');
    expect(stdout).not.toContain('e7-e5');
  });

  it('refuses a bad FEN by its cause', () => {
    expect(piped('', '--fen', '8/8/8/8/8/8/8/K7 w')).toMatchObject({
      status: 1,
      stderr: 'chessdrills: Invalid FEN: Black has no king.\n',
    });
  });

  it('lets no escape sequence through from a file or a line', () => {
    writeFileSync(join(home, 'a.pgn'), '[White "\x1b]0;x\x07Eve\u009b2J"]\n\n1. e4 {\x1b[2J\u202ehello} *\n');
    const { stdout } = piped('load a.pgn\npgn\n\x1b[2J\nload \x1b[2J\nfen \u009b/8/8/8/8/8/8/8\nsave no/\x1b[2J');
    expect(stdout).toMatch(/Eve[^]*hello/);
    expect(stdout).toMatch(/^[ -~\n]*$/);
  });
});

describe('commands', () => {
  it('say why a move is refused, and change nothing', async () => {
    const { said } = await session('e5', 'e4 e5 Ke3', 'castle', 'undo', 'fen', '1. d4 d5 2.Nf3 Nf6', 'Nd2');
    expect(said).toEqual([
      'e5 is illegal: the pawn on e2 cannot move to e5.',
      'Ke3 is illegal: the king on e1 cannot move to e3. None of the moves was played.',
      '"castle" is not a move or a command. Type help for the list.',
      'There is nothing to undo.',
      START,
      '2... Nf6  White to move.',
      'Nd2 is ambiguous: write Nbd2 or Nfd2.',
    ]);
  });

  it('undo, redo, resign, draw and start again', async () => {
    const { said } = await session('e4 e5', 'undo all', 'redo', 'resign', 'e5', 'undo', 'draw', 'new', 'restore');
    expect(said.slice(1)).toEqual([
      'Back.  White to move.',
      'Forward.  1. e4  Black to move.',
      'Black resigns: White wins (1-0). Type undo to play on.',
      'The game is over. Black resigns: White wins (1-0). Type undo or new.',
      'Back.  1. e4  Black to move.',
      'Draw by agreement (1/2-1/2). Type undo to play on.',
      'New game.  White to move.',
      'Restored.  1. e4  Draw by agreement (1/2-1/2).',
    ]);
  });

  it('answer questions about squares and pieces', async () => {
    const { said } = await session('e4 d5', 'attackers d5', 'movers 35', 'piece -12', 'moves g1', 'attackers z9');
    expect(said.slice(1)).toEqual([
      'White attacks d5 with: pawn e4 (13)\nBlack attacks d5 with: queen d8 (-4)',
      'White can move to d5 with: pawn e4 (13)\nBlack can move to d5 with: nothing',
      "Piece -12 is Black's pawn on d5. It attacks: c4 e4",
      'White has 3 legal moves from g1: Ne2 Nf3 Nh3',
      'Give a square from a1 to h8, or 0 to 63, as in attackers e4.',
    ]);
  });

  it('save over their own last save only, unless forced', async () => {
    const [mine, other] = [join(home, 'my game.pgn'), join(home, 'other.pgn')];
    writeFileSync(other, 'precious');
    const { said } = await session(
      'e4',
      `save "${mine}"`,
      'e5',
      'save',
      `save ${other}`,
      'new',
      `save ${mine}`,
      `load ${mine}`,
    );
    expect([said[4], said[6]]).toEqual([expect.stringContaining('exists'), expect.stringContaining('exists')]);
    expect(said[7]).toBe('Loaded.  1... e5  White to move.');
    expect(readFileSync(other, 'utf8')).toBe('precious');
    await session('d4', `save! ${other}`);
    expect(readFileSync(other, 'utf8')).toContain('1. d4 *');
  });

  it('keep a loaded game and its result while moves are taken back and tried', async () => {
    const path = join(home, 'won.pgn');
    writeFileSync(path, '1. e4 e5 2. Nf3 1-0');
    const { said } = await session(`load ${path}`, 'Nc6', 'undo 3', 'c5', 'undo', 'resign', 'pgn');
    expect(said[3]).toBe('In a variation.  1... c5  White to move.');
    expect(said[5]).toContain('has its result already (1-0)');
    expect(said[6]).toContain('1. e4 e5 ( 1... c5 ) 2. Nf3 ( 2. Nf3 Nc6 ) 1-0');
  });

  it('say how many warnings a loaded game has, when there are too many to list', async () => {
    const path = join(home, 'faulty.pgn');
    writeFileSync(path, `1. e4 ${'(1. Ke2)\n'.repeat(7)} e5 *`);
    expect((await session(`load ${path}`)).said[0]).toContain('all 7 warnings');
  });

  it('load a FEN, a file of one, or any game of several', async () => {
    const [games, fen] = [join(home, 'games.pgn'), join(home, 'a.fen')];
    writeFileSync(games, '1. e4 *\n\n1. d4 {Solid} *\n\n1. Ke2 *\n');
    const loads = ['k7/8/8/8/8/8/8/KR6 b - - 0 1', fen, `${games} 2`, `${games} 3`, `${games} 4`, 'a/b/c/d.pgn'];
    const { said } = await session(`save ${fen}`, ...loads.map((what) => `load ${what}`));
    expect(said.slice(1)).toEqual([
      'Loaded.  Black to move.',
      'Loaded.  White to move.',
      `Loaded.  1. d4  Black to move.\n{Solid}\nThere are more games: load ${games} 3`,
      expect.stringMatching(/^Game 3, line 5: 1. Ke2 is illegal/),
      'The file has only 3 games.',
      expect.stringContaining('no such file'),
    ]);
  });
});

describe('the screen', () => {
  const theme = { chalk: new Chalk({ level: 2 }), isAscii: false };
  const SIZES = [
    [20, 6],
    [40, 20],
    [80, 23],
    [120, 39],
    [200, 59],
  ];

  it.each(SIZES)('stays within %i columns and %i rows', async (columns, rows) => {
    const { state } = await session('e4 d5 exd5 Qxd5');
    for (const panels of ['auto', PANELS]) {
      for (const line of ['Nc3', 'help', 'show attack']) {
        const lines = drawScreen({ ...state, options: { ...OPTIONS, panels } }, await run(state, line), theme, {
          columns,
          rows,
        });
        expect(lines.length).toBeLessThanOrEqual(rows);
        expect(Math.max(...lines.map((text) => stringWidth(text)))).toBeLessThanOrEqual(columns);
      }
    }
  });

  it('has larger squares, and more panels, in a larger terminal', async () => {
    const { state } = await session();
    const drawn = (columns, rows) =>
      drawScreen(state, {}, { ...theme, chalk: new Chalk({ level: 0 }) }, { columns, rows }).join('\n');
    expect(drawn(80, 23)).toMatch(/ a {4}b /);
    expect(drawn(80, 23)).not.toContain('attack board');
    expect(drawn(200, 59)).toMatch(/ a {12}b /);
    expect(drawn(200, 59)).toContain("Black's move board");
  });
});
