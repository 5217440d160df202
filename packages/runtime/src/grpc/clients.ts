import { INTERNAL_SERVICES } from '@chessdrills/contracts/internal-services';
import { LogServiceDefinition } from '@chessdrills/contracts/log';
import { OperationsServiceDefinition } from '@chessdrills/contracts/operations';
import { PersonServiceDefinition } from '@chessdrills/contracts/person';
import { createChannel, createClientFactory, type Channel, type Client, type CompatServiceDefinition } from 'nice-grpc';
import { ClientError, Metadata, Status, type ClientMiddleware } from 'nice-grpc-common';
import type { LogName } from '../events/log';
import { Refusal, unavailable, type StatusName } from '../refusal';
import { REQUEST_ID_HEADER, requestId } from '../request-id';
import { withTimeout } from '../timeout';
import { AUTHORIZATION_KEY, CHANGE_KEY, CREDENTIAL_KEY, REASON_KEY, RETRY_KEY } from './metadata';

export const SERVICE_NAMES = ['account', 'billing', 'analysis', 'drill', 'ranking'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export interface CallSettings {
  /** Makes the call on a person's behalf. */
  token?: string;
  /** Marks the tries of one change, so that it is made once. */
  change?: string;
  deadlineMillis?: number;
}

const DEADLINE_MILLIS = 5_000;

const CHANNEL_OPTIONS = {
  // An address may stand for several replicas.
  'grpc.service_config': JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
  'grpc.initial_reconnect_backoff_ms': 100,
  'grpc.max_reconnect_backoff_ms': 1_000,
  'grpc.dns_min_time_between_resolutions_ms': 2_000,
  'grpc.keepalive_time_ms': 10_000,
  'grpc.keepalive_timeout_ms': 5_000,
  'grpc.enable_http_proxy': 0,
  'grpc.enable_channelz': 0,
};

function toRefusal(error: unknown, trailer: Metadata | undefined): unknown {
  if (!(error instanceof ClientError)) return unavailable(error);
  const [reason, retrySeconds] = [trailer?.get(REASON_KEY), Number(trailer?.get(RETRY_KEY)) || undefined];
  if (reason) return new Refusal(Status[error.code] as StatusName, reason, error.details, { retrySeconds });
  // Without a reason, even UNAUTHENTICATED is our own fault, and must not sign a player out.
  return error.code === Status.INTERNAL && error.details === 'Internal error.' ? error : unavailable(error);
}

function internalCalls(credential: string): ClientMiddleware<CallSettings> {
  // One step of a unary call's generator is the whole call.
  // eslint-disable-next-line require-yield
  return async function* (call, { token, change, deadlineMillis = DEADLINE_MILLIS, signal: parent }) {
    if (call.responseStream) throw new TypeError('Internal calls are unary');
    const metadata = Metadata({ [CREDENTIAL_KEY]: credential });
    if (token) metadata.set(AUTHORIZATION_KEY, `Bearer ${token}`);
    if (change) metadata.set(CHANGE_KEY, change);
    const id = requestId.getStore();
    if (id) metadata.set(REQUEST_ID_HEADER, id);
    let trailer: Metadata | undefined;
    const onTrailer = (received: Metadata) => (trailer = received);
    try {
      const result = await withTimeout(deadlineMillis, parent, (signal) =>
        call.next(call.request, { metadata, signal, onTrailer }).next(),
      );
      return result.value;
    } catch (error) {
      throw toRefusal(error, trailer);
    }
  };
}

type InternalServices = typeof INTERNAL_SERVICES;
type NamedClients = { readonly [Name in keyof InternalServices]: Client<InternalServices[Name][1], CallSettings> };

/** The other services. Every call has a deadline, and fails with the Refusal that its handler threw. */
export interface Clients extends NamedClients {
  log(name: LogName): Client<LogServiceDefinition, CallSettings>;
  operations(service: ServiceName): Client<OperationsServiceDefinition, CallSettings>;
  person(service: ServiceName): Client<PersonServiceDefinition, CallSettings>;
  close(): void;
}

export function createClients(addressOf: (service: ServiceName) => string, credential: string): Clients {
  const channels = new Map<string, Channel>();
  const clients = new Map<string, unknown>();

  // Made on first use, as a port chosen by the system is known only once it is open.
  function client<Definition extends CompatServiceDefinition & { name: string }>(
    service: ServiceName,
    definition: Definition,
  ): Client<Definition, CallSettings> {
    const key = `${service} ${definition.name}`;
    if (!clients.has(key)) {
      const address = addressOf(service);
      const channel = channels.get(address) ?? createChannel(address, undefined, CHANNEL_OPTIONS);
      channels.set(address, channel);
      clients.set(key, createClientFactory().use(internalCalls(credential)).create(definition, channel));
    }
    return clients.get(key) as Client<Definition, CallSettings>;
  }

  const named = {} as NamedClients;
  for (const [name, [service, definition]] of Object.entries(INTERNAL_SERVICES)) {
    Object.defineProperty(named, name, { get: () => client(service, definition) });
  }
  return Object.assign(named, {
    log: (name: LogName) => client(name, LogServiceDefinition),
    operations: (service: ServiceName) => client(service, OperationsServiceDefinition),
    person: (service: ServiceName) => client(service, PersonServiceDefinition),
    close: () => channels.forEach((channel) => channel.close()),
  });
}
