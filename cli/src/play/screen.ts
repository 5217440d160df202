import { writeGameTree } from '@chessdrills/chess/pgn';
import { createInterface, type Key } from 'node:readline';
import { run } from './commands/run';
import type { Reply, PlayState } from './state';
import { drawScreen } from './view/frame';
import { terminalTheme } from './view/theme';

const ENTER_SCREEN = '\x1b[?1049h';
const LEAVE_SCREEN = '\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';

/** Takes the whole terminal, and draws it again after each command and each resize. */
export async function playOnScreen(first: PlayState): Promise<void> {
  const { stdin, stdout } = process;
  const theme = terminalTheme();
  const input = createInterface({ input: stdin, output: stdout, prompt: '> ' });
  let state = first;
  let reply: Reply = { say: ['Type a move, such as e4 or Nf3, or help.'] };
  let isOpen = true;

  function draw(): void {
    if (!isOpen) return;
    const lines = drawScreen(state, reply, theme, { columns: stdout.columns || 80, rows: (stdout.rows || 24) - 1 });
    stdout.write(HOME + lines.map((line) => `${CLEAR_LINE}${line}\r\n`).join(''));
    input.prompt(true);
  }
  function enter(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER_SCREEN);
    draw();
  }
  function suspend(): void {
    stdout.write(LEAVE_SCREEN);
    stdin.setRawMode(false);
    process.once('SIGCONT', enter).kill(process.pid, 'SIGTSTP');
  }

  input.on('SIGTSTP', suspend).once('close', () => (isOpen = false));
  process.once('SIGTERM', () => input.close());
  stdout.on('resize', draw);
  stdin.on('keypress', (_, key?: Key) => key?.ctrl && key.name === 'l' && draw());
  try {
    enter();
    for await (const line of input) {
      reply = await run(state, line);
      if (reply.quits) break;
      state = reply.state ?? state;
      draw();
    }
  } finally {
    input.close();
    stdout.write(LEAVE_SCREEN);
    // The screen goes with the game on it, so leave the moves behind.
    const pgn = writeGameTree(state.game);
    if (state.game.nodes.length > 1 && state.saved?.text !== pgn) stdout.write(pgn);
  }
}
