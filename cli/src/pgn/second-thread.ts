import type { Findings, Helper, Limits, Section } from '@chessdrills/chess/pgn';
import { on } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';

/** The lines travel as one string, which is copied far sooner than many. */
export interface Task {
  section: Omit<Section, 'lines'>;
  text: string;
  limits: Limits;
}

/** A thread takes longer to start and warm up than a file of this size takes to check. */
const SMALL_CHARACTERS = 4e6;
/** Enough to keep it busy while this thread unpacks a block and checks a section. */
const MOST_TASKS = 10;
const ANSWERS_A_TASK = 4;
/** Left to itself, V8 lets a busy thread's heap grow far past what it needs. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

function start() {
  setFlagsFromString('--heap-growing-percent=50');
  const worker = new Worker(new URL('pgn-check-worker.js', import.meta.url), { resourceLimits: HEAP, execArgv: [] });
  return { worker, replies: on(worker, 'message') as AsyncIterator<[Findings | undefined], undefined> };
}

/** Takes a share of a large file's sections. */
export class SecondThread implements Helper {
  private thread?: ReturnType<typeof start>;
  private characters = 0;
  private tasks = 0;
  private answered = 0;

  offer({ lines, ...section }: Section, limits: Limits): Promise<Findings | undefined> | undefined {
    if (this.characters < SMALL_CHARACTERS) {
      for (const line of lines) this.characters += line.length;
      return undefined;
    }
    // It is slow until its code is compiled, and this thread must not wait for it then.
    if (this.tasks >= Math.min(MOST_TASKS, 1 + this.answered / ANSWERS_A_TASK)) return undefined;
    const { worker, replies } = (this.thread ??= start());
    worker.postMessage({ section, text: lines.join('\n'), limits } satisfies Task);
    this.tasks++;
    return replies.next().then(({ value }) => {
      this.tasks--;
      this.answered++;
      return value?.[0];
    });
  }

  async stop(): Promise<void> {
    await this.thread?.worker.terminate();
  }
}
