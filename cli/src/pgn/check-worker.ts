// The entry point of the second thread of `pgn check`. It answers its tasks in order.
import { checkAlone } from '@chessdrills/chess/pgn';
import { parentPort } from 'node:worker_threads';
import type { Task } from './second-thread';

parentPort?.on('message', ({ section, text, limits }: Task) =>
  parentPort?.postMessage(checkAlone({ ...section, lines: text.split('\n') }, limits)),
);
