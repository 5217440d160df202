import {
  checkPort,
  hostAndPort,
  listenOn,
  reachableHost,
  type Config,
  type ProcessContext,
} from '@chessdrills/runtime';
import type { AddressInfo } from 'node:net';
import { createHttpServer } from './http';
import { Allowances } from './keys/allowances';
import { describeApi, serverCredentials } from './public-grpc/endpoint';
import { createPublicGrpcServer } from './public-grpc/server';

const PING_MILLIS = 2_000;

export interface Gateway {
  /** Where people reach it. */
  url: string;
  port: number;
  grpcPort: number;
  stop(): Promise<void>;
}

/** Without account nobody can answer, so its outage must be drill's too. */
export async function pingDrill({ clients }: ProcessContext): Promise<void> {
  await clients.account.getNames({ playerIds: [] });
  await clients.drill.ping({});
}

export async function checkPublicPorts({ HOST, PORT, GRPC_PORT }: Config): Promise<void> {
  await checkPort(HOST, PORT, '--port');
  await checkPort(HOST, GRPC_PORT, '--grpc-port');
}

/** Opens the public HTTP and gRPC ports. */
export async function startGateway(shared: ProcessContext): Promise<Gateway> {
  const context = { ...shared, logger: shared.logger.child({ service: 'gateway' }) };
  const { HOST: host, PORT, GRPC_PORT, PUBLIC_URL } = context.config;
  const credentials = serverCredentials(context.config);
  const allowances = new Allowances(context.config.API_CALLS_PER_MINUTE);
  const http = await createHttpServer(context, allowances);
  const grpc = createPublicGrpcServer(context, allowances);
  let grpcPort = GRPC_PORT;
  http.decorate('describeGrpcApi', () => describeApi(context.config, grpcPort));
  let port = PORT;
  http.decorate('siteUrl', () => PUBLIC_URL ?? `http://${hostAndPort(reachableHost(host), port)}`);
  const stop = async () => {
    grpc.forceShutdown();
    await http.close();
  };

  try {
    // Closes the gap since the last run first, or it would void the first questions of this one.
    await pingDrill(context).catch(() => undefined);
    await listenOn(host, PORT, '--port', () => http.listen({ host, port: PORT }));
    ({ port } = http.server.address() as AddressInfo);
    grpcPort = await listenOn(host, GRPC_PORT, '--grpc-port', () =>
      grpc.listen(hostAndPort(host, GRPC_PORT), credentials),
    );
    context.background.repeat('ping drill', PING_MILLIS, () => pingDrill(context));
    return { url: http.siteUrl(), port, grpcPort, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
