import {
  AboutServiceDefinition,
  AccountServiceDefinition,
  AppServiceDefinition,
  AuditServiceDefinition,
  KeyServiceDefinition,
  MemberServiceDefinition,
} from '@chessdrills/contracts/account';
import {
  AnalysisServiceDefinition,
  ChessServiceDefinition,
  LibraryServiceDefinition,
  SavedPositionServiceDefinition,
  ReportServiceDefinition,
} from '@chessdrills/contracts/analysis';
import { BillingAdminServiceDefinition, BillingServiceDefinition } from '@chessdrills/contracts/billing';
import {
  DrillServiceDefinition,
  ModerationServiceDefinition,
  ProgressServiceDefinition,
  RepertoireServiceDefinition,
  UploadServiceDefinition,
} from '@chessdrills/contracts/drill';
import { LogServiceDefinition } from '@chessdrills/contracts/log';
import { OperationsServiceDefinition } from '@chessdrills/contracts/operations';
import { PersonServiceDefinition } from '@chessdrills/contracts/person';
import {
  PointsServiceDefinition,
  RankingAdminServiceDefinition,
  RankingServiceDefinition,
  ReplayServiceDefinition,
} from '@chessdrills/contracts/ranking';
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

/** The other services. Every call has a deadline, and fails with the Refusal that its handler threw. */
export class Clients {
  private readonly channels = new Map<string, Channel>();
  private readonly clients = new Map<string, unknown>();

  constructor(
    private readonly addressOf: (service: ServiceName) => string,
    private readonly credential: string,
  ) {}

  get account() {
    return this.client('account', AccountServiceDefinition);
  }

  get members() {
    return this.client('account', MemberServiceDefinition);
  }

  get audit() {
    return this.client('account', AuditServiceDefinition);
  }

  get keys() {
    return this.client('account', KeyServiceDefinition);
  }

  get apps() {
    return this.client('account', AppServiceDefinition);
  }

  get about() {
    return this.client('account', AboutServiceDefinition);
  }

  get billing() {
    return this.client('billing', BillingServiceDefinition);
  }

  get billingAdmin() {
    return this.client('billing', BillingAdminServiceDefinition);
  }

  get analysis() {
    return this.client('analysis', AnalysisServiceDefinition);
  }

  get libraries() {
    return this.client('analysis', LibraryServiceDefinition);
  }

  get reports() {
    return this.client('analysis', ReportServiceDefinition);
  }

  get chess() {
    return this.client('analysis', ChessServiceDefinition);
  }

  get savedPositions() {
    return this.client('analysis', SavedPositionServiceDefinition);
  }

  get drill() {
    return this.client('drill', DrillServiceDefinition);
  }

  get moderation() {
    return this.client('drill', ModerationServiceDefinition);
  }

  get repertoires() {
    return this.client('drill', RepertoireServiceDefinition);
  }

  get progress() {
    return this.client('drill', ProgressServiceDefinition);
  }

  get uploads() {
    return this.client('drill', UploadServiceDefinition);
  }

  get ranking() {
    return this.client('ranking', RankingServiceDefinition);
  }

  get rankingAdmin() {
    return this.client('ranking', RankingAdminServiceDefinition);
  }

  get points() {
    return this.client('ranking', PointsServiceDefinition);
  }

  get replay() {
    return this.client('ranking', ReplayServiceDefinition);
  }

  log(name: LogName) {
    return this.client(name, LogServiceDefinition);
  }

  operations(service: ServiceName) {
    return this.client(service, OperationsServiceDefinition);
  }

  person(service: ServiceName) {
    return this.client(service, PersonServiceDefinition);
  }

  close(): void {
    for (const channel of this.channels.values()) channel.close();
  }

  // Made on first use, as a port chosen by the system is known only once it is open.
  private client<Definition extends CompatServiceDefinition & { name: string }>(
    service: ServiceName,
    definition: Definition,
  ): Client<Definition, CallSettings> {
    const key = `${service} ${definition.name}`;
    if (!this.clients.has(key)) {
      const address = this.addressOf(service);
      const channel = this.channels.get(address) ?? createChannel(address, undefined, CHANNEL_OPTIONS);
      this.channels.set(address, channel);
      this.clients.set(key, createClientFactory().use(internalCalls(this.credential)).create(definition, channel));
    }
    return this.clients.get(key) as Client<Definition, CallSettings>;
  }
}
