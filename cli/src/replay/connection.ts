import {
  HistoryServiceDefinition,
  REASON_TRAILER,
  ReplayServiceDefinition,
  RETRY_TRAILER,
} from '@chessdrills/contracts/api';
import { ChannelCredentials, createChannel, createClientFactory } from 'nice-grpc';
import { ClientError, Metadata, Status, type ClientMiddleware } from 'nice-grpc-common';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Options } from './options';

const ADDRESS_HINT = 'It takes the gRPC port that /developers shows, with https:// in front if that has TLS.';

function channelTo({ server, ca }: Options) {
  const address = server.includes('://') ? server : `http://${server}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.protocol.startsWith('http')) throw new Error(`--server is not an address. ${ADDRESS_HINT}`);
  const isHttps = url.protocol === 'https:';
  const credentials = isHttps || ca ? ChannelCredentials.createSsl(ca ? readFileSync(ca) : null) : undefined;
  return createChannel(`${url.hostname}:${url.port || (isHttps ? 443 : 80)}`, credentials);
}

/** Sends the key, waits out its rate limit, and words a failure for a person. */
function calls(server: string, key: string, signal: AbortSignal): ClientMiddleware {
  const metadata = Metadata({ authorization: `Bearer ${key}` });
  return async function* (call) {
    for (;;) {
      let trailer = Metadata();
      try {
        return yield* call.next(call.request, { metadata, signal, onTrailer: (received) => (trailer = received) });
      } catch (cause) {
        if (!(cause instanceof ClientError)) throw cause;
        const seconds = Number(trailer.get(RETRY_TRAILER));
        if (seconds) await setTimeout(seconds * 1000, undefined, { signal });
        else if (trailer.has(REASON_TRAILER)) throw new Error(cause.details, { cause });
        else throw new Error(`No answer from ${server} (${unexplained(cause)}). Check --server. ${ADDRESS_HINT}`);
      }
    }
  };
}

function unexplained({ code, details }: ClientError): string {
  return `${Status[code]}: ${details.replace(/\.?\s*Resolution note:.*/s, '')}`;
}

export function connect(options: Options, signal: AbortSignal) {
  const key = options.key?.trim();
  if (!key) throw new Error('Give an API key, in CHESSDRILLS_KEY or with --key. Keys are made at /keys on the site.');
  if (!/^[!-~]+$/.test(key)) throw new Error('That is not an API key. Copy it again, with nothing around it.');
  const channel = channelTo(options);
  const factory = createClientFactory().use(calls(options.server, key, signal));
  return {
    replays: factory.create(ReplayServiceDefinition, channel),
    histories: factory.create(HistoryServiceDefinition, channel),
    close: () => channel.close(),
  };
}

export type Connection = ReturnType<typeof connect>;
