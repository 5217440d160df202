import { destination, pino, stdSerializers, type Logger } from 'pino';
import type { Config } from './config';
import { withoutQuery } from './database/errors';
import { requestId } from './request-id';

export type { Logger };

/** JSON lines on standard error, which leaves standard output to what a person must read. */
export function createLogger(level: Config['LOG_LEVEL']): Logger {
  return pino(
    {
      level,
      formatters: { level: (label) => ({ level: label }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      mixin: () => ({ requestId: requestId.getStore() }),
      serializers: { err: (error: Error) => stdSerializers.err(withoutQuery(error)) },
      // The drivers' own errors quote the row too.
      redact: { paths: ['err.params', 'err.detail', 'err.where'], remove: true },
    },
    // A log file on a full disk must not end the process. Its lines wait until there is room.
    destination(2).on('error', () => undefined),
  );
}
