import { chunksOf, PgnFileError, readGames } from '@chessdrills/chess/pgn';
import type { Sample } from '@chessdrills/web/practice/database';
import { sampleGames } from './sample-games';

export type SamplerMessage = { percent: number } | { sample: Sample } | { fault: string };

const say = (message: SamplerMessage) => postMessage(message);

async function sample(file: Blob): Promise<void> {
  let percent = 0;
  const chunks = chunksOf(file, (fraction) => {
    if (fraction * 100 >= percent + 1) say({ percent: (percent = Math.floor(fraction * 100)) });
  });
  say({ sample: await sampleGames(readGames(chunks, { size: file.size }), Math.random) });
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  sample(data).catch((error: unknown) => {
    if (error instanceof PgnFileError) say({ fault: `${error.message}.` });
    else if (error instanceof DOMException) say({ fault: 'The file cannot be read. Is it a folder, or has it moved?' });
    else reportError(error);
  });
});
