import { createInterface } from 'node:readline';
import { write } from '../output';
import { run } from './commands/run';
import type { Table } from './table';
import { drawPage, drawReply } from './view/frame';
import { PLAIN } from './view/look';

const COLUMNS = 80;

/** Plain ASCII: the board after each change, and every reply on lines of its own, unwrapped, for scripts to read. */
export async function playInPipe(first: Table): Promise<void> {
  const print = (lines: string[]) => write(process.stdout, lines.map((line) => `${line}\n`).join(''));
  let table = first;
  await print([...drawPage(table, PLAIN, COLUMNS), '']);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const reply = await run(table, line);
    if (reply.quits) break;
    const before = table;
    table = reply.table ?? table;
    const looksNew = (['game', 'options', 'isFlipped'] as const).some((part) => table[part] !== before[part]);
    if (looksNew) await print(['', ...drawPage(table, PLAIN, COLUMNS), '']);
    await print(drawReply(reply, table, PLAIN, reply.show ? COLUMNS : Infinity));
  }
  // After `quit`, a pipe that stays open must not keep the process.
  process.stdin.destroy();
}
