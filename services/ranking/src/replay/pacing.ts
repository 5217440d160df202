import { pause, type ServiceContext } from '@chessdrills/runtime';
import { setImmediate } from 'node:timers/promises';
import { Logs, type AfterPage } from './logs';

/** The logs, read so as to give way to live play between pages, and to stop at the signal. */
export function pacedLogs({ clients, config }: ServiceContext, signal: AbortSignal, afterPage?: AfterPage): Logs {
  let resumedAt = performance.now();
  const giveWay: AfterPage = async (page) => {
    // PGlite shares the thread with every request, so a reader takes only half of it.
    if (page.more && !config.DATABASE_URL) await pause(performance.now() - resumedAt, signal);
    else await setImmediate();
    signal.throwIfAborted();
    resumedAt = performance.now();
    await afterPage?.(page);
  };
  return new Logs(clients, giveWay);
}
