import { packagePath, type ProcessContext } from '@chessdrills/runtime';
import { createServer, type Server } from 'nice-grpc';
import { HealthDefinition, HealthServiceImpl, HealthState } from 'nice-grpc-server-health';
import { ServerReflection, ServerReflectionService } from 'nice-grpc-server-reflection';
import { readFileSync } from 'node:fs';
import type { Allowances } from '../keys/allowances';
import { keyGuard } from './key-guard';
import { reporting } from './reporting';
import { PUBLIC_SERVICES } from './services/all';

const WATCH_MILLIS = 2_000;

const OPTIONS = {
  'grpc.max_receive_message_length': 64 * 1024,
  'grpc.max_concurrent_streams': 100,
  // A stream whose reader has vanished must give its place back.
  'grpc.keepalive_time_ms': 60_000,
  'grpc.keepalive_timeout_ms': 20_000,
};

/** It says what /readyz says. */
function addHealth(server: Server, { isReady, background }: ProcessContext): void {
  const state = HealthState();
  const health = HealthServiceImpl(state);
  const refresh = async () => state.setStatus((await isReady()) ? 'healthy' : 'unhealthy');
  let watchers = 0;
  background.repeat('watch health', WATCH_MILLIS, async () => watchers > 0 && refresh());
  server.add(HealthDefinition, {
    check: (request, call) => refresh().then(() => health.check(request, call)),
    async *watch(request, call) {
      watchers++;
      try {
        await refresh();
        yield* health.watch(request, call);
      } finally {
        watchers--;
      }
    },
  });
}

function addReflection(server: Server): void {
  const names = [...PUBLIC_SERVICES.map(({ definition }) => definition.fullName), HealthDefinition.fullName];
  const reflection = ServerReflection(readFileSync(packagePath('dist', 'cli', 'api.binpb')), names);
  server.add(ServerReflectionService, reflection);
  // Python's client, among others, knows only the earlier name of the same protocol.
  const method = ServerReflectionService.serverReflectionInfo;
  const path = method.path.replace('.v1.', '.v1alpha.');
  server.add({ serverReflectionInfo: { ...method, path, options: {} } }, reflection);
}

/** The public gRPC port: the API behind keys, health and reflection in the open, and nothing internal. */
export function createPublicGrpcServer(context: ProcessContext, allowances: Allowances): Server {
  const server = createServer(OPTIONS);
  addHealth(server, context);
  addReflection(server);
  const { clients } = context;
  for (const { definition, scope, implement } of PUBLIC_SERVICES) {
    server
      .with(reporting(context))
      .with(keyGuard(clients, allowances, scope))
      .add(definition, implement(clients, allowances));
  }
  return server;
}
