import '../without-eval';
import { PgnFileError, readGames } from '@chessdrills/chess/pgn';
import type { Sample } from '@chessdrills/ui/practice-data/database';
import { sampleGames, updateSample } from './sample-games';

export type SamplerRequest = { size: number; encoding?: string } | { outdated: Sample };
export type SamplerMessage = { wantsChunk: true } | { sample: Sample } | { fault: string };

const say = (message: SamplerMessage) => postMessage(message);
const heard = <T>() => new Promise<T>((resolve) => (onmessage = ({ data }: MessageEvent<T>) => resolve(data)));

/** The page reads them. In WebKit, the worker of a page from `file://` cannot read a blob. */
async function* chunks(): AsyncGenerator<Uint8Array> {
  for (;;) {
    say({ wantsChunk: true });
    const chunk = await heard<Uint8Array | null>();
    if (!chunk) return;
    yield chunk;
  }
}

heard<SamplerRequest>()
  .then((request) =>
    'outdated' in request
      ? updateSample(request.outdated, Math.random)
      : sampleGames(readGames(chunks(), request), Math.random),
  )
  .then((sample) => say({ sample }))
  .catch((error: unknown) => {
    if (error instanceof PgnFileError) say({ fault: `${error.message}.` });
    else reportError(error);
  });
