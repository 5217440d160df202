import { createInterface } from 'node:readline';
import { write } from '../output';
import { run } from './commands/run';
import type { PlayState } from './state';
import { drawPage, drawReply } from './view/frame';
import { PLAIN } from './view/theme';

const COLUMNS = 80;

/** Plain ASCII: the board after each change, and every reply on lines of its own, unwrapped, for scripts to read. */
export async function playInPipe(first: PlayState): Promise<void> {
  const print = (lines: string[]) => write(process.stdout, lines.map((line) => `${line}\n`).join(''));
  let state = first;
  await print([...drawPage(state, PLAIN, COLUMNS), '']);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const reply = await run(state, line);
    if (reply.quits) break;
    const before = state;
    state = reply.state ?? state;
    const looksNew = (['game', 'options', 'isFlipped'] as const).some((key) => state[key] !== before[key]);
    if (looksNew) await print(['', ...drawPage(state, PLAIN, COLUMNS), '']);
    await print(drawReply(reply, state, PLAIN, reply.show ? COLUMNS : Infinity));
  }
  // After `quit`, a pipe that stays open must not keep the process.
  process.stdin.destroy();
}
