import { Health, Retry, ViewRebuild, type ServiceHealth } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import {
  isUuid,
  Refusal,
  SERVICE_NAMES,
  type CallSettings,
  type Clients,
  type ServiceName,
} from '@chessdrills/runtime';
import { peopleOf } from './people';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

async function healthOf(clients: Clients, name: ServiceName, caller: CallSettings): Promise<ServiceHealth> {
  const status = await clients
    .operations(name)
    .getStatus({ service: name }, caller)
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.status === 'UNAVAILABLE') return undefined;
      throw error;
    });
  if (!status) return { name, state: 'unreachable', readers: [], parked: [], parkedTotal: 0 };

  const players = status.parked.map(({ stream }) => stream).filter(isUuid);
  const person = await peopleOf(clients, players);
  return {
    name,
    state: status.ready ? 'ready' : 'notReady',
    readers: status.readers.map(({ name, lag, rebuildable, rebuild }) => ({
      name,
      rebuildable,
      rebuild: rebuild ?? null,
      lagSeconds: lag?.$case === 'seconds' ? lag.value : null,
      lagEvents: lag?.$case === 'events' ? lag.value : null,
    })),
    parked: status.parked.map(({ parkTime, ...parked }) => ({
      ...parked,
      member: players.includes(parked.stream) ? person(parked.stream) : null,
      time: present(parkTime).toISOString(),
    })),
    parkedTotal: status.parkedTotal,
  };
}

export function operationsRoutes(api: Api, { clients, sessions }: Backend): void {
  const common = { tags: ['Console'], security: SIGNED_IN };

  api.get(
    '/admin/health',
    {
      schema: {
        ...common,
        summary: "Each service's health, lag and parked streams",
        response: { 200: Health, ...FAILS },
      },
    },
    async (request) => {
      const caller = await sessions.required(request);
      return { services: await Promise.all(SERVICE_NAMES.map((name) => healthOf(clients, name, caller))) };
    },
  );

  api.post(
    '/admin/views/rebuild',
    { schema: { ...common, summary: 'Begin to rebuild a view while it serves', body: ViewRebuild, response: DONE } },
    async (request, reply) => {
      await clients.operations(request.body.service).rebuildView(request.body, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.post(
    '/admin/parked/retry',
    { schema: { ...common, summary: 'Have parked streams read again from the log', body: Retry, response: DONE } },
    async (request, reply) => {
      await clients.operations(request.body.service).retryParked(request.body, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );
}
