import type { Launch } from './session';

/** Stockfish's WebAssembly build, for a page that cannot fetch it. */
export interface StockfishFiles {
  script: string;
  wasm: ArrayBuffer;
}

/** Stockfish's script fetches its `.wasm` file. This runs before it, and answers with the bytes that the page posts. */
const PRELUDE = `{
  const wasm = new Promise((resolve) => addEventListener('message', (event) => {
    if (typeof event.data === 'string') return;
    event.stopImmediatePropagation();
    resolve(event.data);
  }));
  self.fetch = async () => new Response(await wasm, { headers: { 'content-type': 'application/wasm' } });
}
`;

function inWorker(start: () => Worker | Promise<Worker>): Launch {
  return (onLine, onExit) => {
    const started = Promise.resolve()
      .then(start)
      .then((worker) => {
        worker.onmessage = ({ data }: MessageEvent<string>) => onLine(data);
        worker.onerror = (event) => {
          event.preventDefault();
          onExit(event.message || 'its script could not be loaded');
        };
        return worker;
      })
      .catch((error: unknown) => onExit(String(error)));
    return {
      send: (command) => void started.then((worker) => worker?.postMessage(command)),
      end: () => void started.then((worker) => worker?.terminate()),
    };
  };
}

/** Runs Stockfish's WebAssembly build, whose script fetches the `.wasm` file beside it. */
export function stockfishWorker(scriptUrl: string): Launch {
  return inWorker(() => new Worker(scriptUrl));
}

/** For a page from `file://`, where a module worker does not start, and a worker in WebKit cannot read a blob. */
export function embeddedStockfish(read: () => Promise<StockfishFiles>): Launch {
  let scriptUrl: string | undefined;
  return inWorker(async () => {
    const { script, wasm } = await read();
    const worker = new Worker((scriptUrl ??= URL.createObjectURL(new Blob([PRELUDE, script]))));
    worker.postMessage(wasm, [wasm]);
    return worker;
  });
}
