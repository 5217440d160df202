// Large files that few pages need. scripts/finish-practice.js gzips them, and puts them at the end of the one file.
import { DrillError } from '@chessdrills/drills';
import type { StockfishFiles } from '@chessdrills/engine/worker';
import { IS_DOWNLOADED } from './site/address';

async function embedded(name: string): Promise<Response> {
  // The app starts while the browser is still reading the rest of the file.
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  const binary = atob(document.getElementById(name)?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(bytes);
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(`${name}.gz`).catch(() => undefined);
  if (response?.ok) return response;
  const message = 'Part of the app could not be loaded. Check your connection, and try again.';
  throw new DrillError('unable', 'APP_INCOMPLETE', message);
}

export async function packedFile(name: string): Promise<Response> {
  const { body } = await (IS_DOWNLOADED ? embedded(name) : fetched(name));
  return new Response(body?.pipeThrough(new DecompressionStream('gzip')));
}

export async function packedStockfish(): Promise<StockfishFiles> {
  const [script, wasm] = await Promise.all([packedFile('stockfish.js'), packedFile('stockfish.wasm')]);
  return { script: await script.text(), wasm: await wasm.arrayBuffer() };
}
