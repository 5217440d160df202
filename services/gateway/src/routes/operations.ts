import { Readiness, type ServiceHealth } from '@chessdrills/contracts/http';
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
import type { Handlers } from './handler';

/** The engine's trial, or a mail server that does not answer, takes longer than most calls may. */
const deadlineMillis = 30_000;

async function healthOf(clients: Clients, name: ServiceName, caller: CallSettings): Promise<ServiceHealth> {
  const status = await clients
    .operations(name)
    .getStatus({ service: name }, caller)
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.status === 'UNAVAILABLE') return undefined;
      throw error;
    });
  if (!status) return { name, state: 'unreachable', readers: [], parked: [], parkedTotal: 0, jobs: [] };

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
    jobs: status.jobs,
  };
}

export const operationsHandlers = {
  'GET /admin/health': async ({ clients, caller }) => ({
    services: await Promise.all(SERVICE_NAMES.map((name) => healthOf(clients, name, caller))),
  }),

  'GET /admin/readiness': async ({ clients, caller }) =>
    Readiness.parse(await clients.upkeep.getReadiness({}, { ...caller, deadlineMillis })),

  'POST /admin/mail/test': ({ clients, caller, body }) =>
    clients.upkeep.sendTestMail(body, { ...caller, deadlineMillis }),

  'POST /admin/views/rebuild': ({ clients, caller, body }) =>
    clients.operations(body.service).rebuildView(body, caller),

  'POST /admin/parked/retry': ({ clients, caller, body }) => clients.operations(body.service).retryParked(body, caller),
} satisfies Handlers;
