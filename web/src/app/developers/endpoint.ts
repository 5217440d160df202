import type { GrpcApi } from '@chessdrills/contracts/http';
import type { Endpoint } from './examples';

export function endpointOf({ host, port, tls }: GrpcApi, { origin, hostname }: Location): Endpoint {
  return { site: origin, address: `${host ?? hostname}:${port}`, tls };
}
