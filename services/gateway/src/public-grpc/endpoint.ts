import type { GrpcApi } from '@chessdrills/contracts/http';
import type { Config } from '@chessdrills/runtime';
import { ServerCredentials } from 'nice-grpc';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { PUBLIC_SERVICES } from './services/all';

export function serverCredentials({ GRPC_TLS_CERT, GRPC_TLS_KEY }: Config): ServerCredentials {
  if (!GRPC_TLS_CERT || !GRPC_TLS_KEY) return ServerCredentials.createInsecure();
  try {
    const [cert, key] = [readFileSync(GRPC_TLS_CERT), readFileSync(GRPC_TLS_KEY)];
    // Otherwise a bad pair would show only as failed handshakes.
    createSecureContext({ cert, key });
    return ServerCredentials.createSsl(null, [{ cert_chain: cert, private_key: key }]);
  } catch (cause) {
    const why = (cause as Error).message;
    throw new Error(`GRPC_TLS_CERT and GRPC_TLS_KEY must name a certificate and its key, in PEM: ${why}`, { cause });
  }
}

function addressOf({ PUBLIC_GRPC_URL, PUBLIC_URL, GRPC_TLS_CERT }: Config, port: number) {
  if (!PUBLIC_GRPC_URL) return { host: PUBLIC_URL ? new URL(PUBLIC_URL).hostname : null, port, tls: !!GRPC_TLS_CERT };
  const url = new URL(PUBLIC_GRPC_URL);
  const tls = url.protocol === 'https:';
  return { host: url.hostname, port: Number(url.port || (tls ? 443 : 80)), tls };
}

/** What a developer needs to know of the API that listens on the port. */
export function describeApi(config: Config, port: number): GrpcApi {
  return {
    ...addressOf(config, port),
    callsPerMinute: config.API_CALLS_PER_MINUTE,
    services: PUBLIC_SERVICES.map(({ definition: { fullName, methods }, scope }) => ({
      name: fullName,
      scope,
      methods: Object.values<{ name: string }>(methods).map(({ name }) => name),
    })),
  };
}
