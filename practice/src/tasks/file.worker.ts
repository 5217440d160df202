import '../without-eval';
import { PgnFileError, readGames } from '@chessdrills/chess/pgn';
import { DrillError, playersIn } from '@chessdrills/drills';
import type { Sample } from '@chessdrills/ui/practice-data/database';
import { takeGames, type Owner } from '../games/take-games';
import { sampleGames, updateSample } from '../libraries/sample-games';

interface FileOptions {
  size: number;
  encoding?: string;
}

export interface Requests {
  sample: FileOptions;
  reindex: Sample;
  players: FileOptions;
  games: FileOptions & Owner;
}

export interface Answers {
  sample: Sample;
  reindex: Sample;
  players: Awaited<ReturnType<typeof playersIn>>;
  games: Awaited<ReturnType<typeof takeGames>>;
}

export type WorkerMessage<Task extends keyof Answers = keyof Answers> =
  { wantsChunk: 'first' | 'next' } | { answer: Answers[Task] } | { reason: string; message: string };

const say = (message: WorkerMessage) => postMessage(message);
const heard = <T>() => new Promise<T>((resolve) => (onmessage = ({ data }: MessageEvent<T>) => resolve(data)));

/** The page reads them. In WebKit, the worker of a page from `file://` cannot read a blob. */
async function* chunks(): AsyncGenerator<Uint8Array> {
  for (let isFirst = true; ; isFirst = false) {
    say({ wantsChunk: isFirst ? 'first' : 'next' });
    const chunk = await heard<Uint8Array | null>();
    if (!chunk) return;
    yield chunk;
  }
}

const TASKS: { [Task in keyof Requests]: (request: Requests[Task]) => Promise<Answers[Task]> } = {
  sample: (file) => sampleGames(readGames(chunks(), file), Math.random),
  reindex: (outdated) => updateSample(outdated, Math.random),
  players: (file) => playersIn(readGames(chunks(), file)),
  games: (request) => takeGames(() => readGames(chunks(), request), request),
};

async function work<Task extends keyof Requests>(): Promise<void> {
  const { task, request } = await heard<{ task: Task; request: Requests[Task] }>();
  say({ answer: await TASKS[task](request) });
}

work().catch((error: unknown) => {
  if (error instanceof PgnFileError) say({ reason: 'UNREADABLE_FILE', message: `${error.message}.` });
  else if (error instanceof DrillError) say({ reason: error.reason, message: error.message });
  else reportError(error);
});
