import { LogServiceDefinition } from '@chessdrills/contracts/log';
import { OperationsServiceDefinition } from '@chessdrills/contracts/operations';
import { PersonServiceDefinition } from '@chessdrills/contracts/person';
import { present } from '@chessdrills/contracts/present';
import type { FastifyInstance } from 'fastify';
import { Background } from './background';
import { backupText } from './backup/back-up';
import { BackupFolder } from './backup/backup-folder';
import { backUpBeforeUpgrade } from './backup/before-upgrade';
import { dropEndedSnapshots } from './backup/embedded-snapshot';
import type { Clock } from './clock';
import { migrateService } from './database/open';
import { PublishedLog } from './events/log';
import { createClients } from './grpc/clients';
import { createInternalServer, type InternalServer } from './grpc/server';
import { TokenVerifier } from './grpc/tokens';
import type { HostedService } from './hosted/hosted-service';
import { logRpc } from './hosted/log-rpc';
import { operationsRpc } from './hosted/operations-rpc';
import { personRpc } from './hosted/person-rpc';
import { JobQueue } from './jobs/queue';
import type { Bus } from './kafka/bus';
import { startRelay } from './kafka/relay';
import { checkPort, hostAndPort, listenOn, reachableHost } from './listen';
import { createLogger } from './logger';
import { Metrics } from './metrics';
import { startMonitoring } from './monitoring';
import type { Placement } from './placement';
import { Rates } from './rates';
import { Receipts } from './receipts';
import type { ProcessContext, Service } from './service';
import { Storage } from './storage';
import { within } from './timeout';
import { RunningView } from './views/running-view';
import type { View } from './views/view';
import { ViewPoll } from './views/view-poll';

const EXPIRY_MILLIS = 60 * 60_000;
const READY_MILLIS = 2_000;

/** Runs this process's services, behind one internal gRPC port. */
export class Host {
  readonly context: ProcessContext;
  /** Set once everything listens, and cleared as the stop begins. */
  serving = false;
  private readonly server: InternalServer;
  private readonly hosted: HostedService[] = [];
  private readonly views = new Map<View, RunningView>();
  private ownAddress = '';
  private storage?: Storage;
  private bus?: Bus;
  private monitoring?: FastifyInstance;

  constructor(
    private readonly placement: Placement,
    clock: Clock,
  ) {
    const { config, isWholeSite, credential, addresses } = placement;
    const logger = createLogger(config.LOG_LEVEL);
    const metrics = new Metrics();
    const clients = createClients((service) => addresses[service] ?? this.ownAddress, credential);
    const tokens = new TokenVerifier(async () => (await clients.account.getTokenKey({})).publicKey);
    const background = new Background(logger);
    const rates = new Rates(config.RATE_FACTOR);
    this.context = {
      config,
      clock,
      logger,
      metrics,
      rates,
      clients,
      tokens,
      background,
      isReady: () => this.isReady(),
      isWholeSite,
    };
    this.server = createInternalServer({
      credential,
      tokens,
      logger,
      metrics,
      shared: !isWholeSite,
    });
  }

  /** Starts the services that are placed here. */
  async start(): Promise<void> {
    const { config, background, logger } = this.context;
    if (config.METRICS_PORT !== undefined) this.monitoring = await startMonitoring(this.context, config.METRICS_PORT);
    const { services } = this.placement;
    if (services.length > 0) {
      await checkPort(config.INTERNAL_HOST, this.placement.internalPort, 'INTERNAL_PORT');
      const storage = (this.storage = await Storage.open(config));
      await dropEndedSnapshots(storage.database);
      await backUpBeforeUpgrade(storage, this.placement, logger);
      if (config.KAFKA_BROKERS) {
        const { KafkaBus } = await import('./kafka/kafka-bus');
        this.bus = new KafkaBus(config.KAFKA_BROKERS, config.KAFKA_REPLICATION, logger);
      }
      for (const service of services) await this.startService(service, storage);
      await this.listen();
    }
    background.start();
  }

  /** What another process needs to call the services here. */
  get internalPort(): { address: string; credential: string } {
    return { address: this.ownAddress, credential: this.placement.credential };
  }

  /** Resolves once every view here has all that is in the logs now. */
  async settled(): Promise<void> {
    await Promise.all([...this.views.values()].map((view) => view.settled()));
  }

  /** Lets the calls in hand finish. */
  async stop(): Promise<void> {
    await this.context.background.stop();
    await this.server.shutdown();
    this.context.clients.close();
    await this.bus?.close();
    await this.storage?.close();
    await this.monitoring?.close();
  }

  private async isReady(): Promise<boolean> {
    if (!this.serving || !this.storage) return this.serving;
    return within(READY_MILLIS, this.storage.ping()).then(
      () => true,
      () => false,
    );
  }

  private async startService(service: Service, storage: Storage): Promise<void> {
    const { name, views } = service;
    const { db } = storage.database;
    await migrateService(storage.database, name);
    const context = { ...this.context, logger: this.context.logger.child({ service: name }) };
    const jobs = service.jobs && new JobQueue(db, service.jobs, context);
    const hosted: HostedService = { service, db, jobs, readers: [] };
    this.hosted.push(hosted);
    await this.openLog(hosted, storage);
    if (views) this.startViews(hosted, views, context);
    const receipts = new Receipts(db, service.receipts, context);
    context.background.repeat(`delete ${name}'s expired receipts`, EXPIRY_MILLIS, () => receipts.deleteExpired());
    await service.start({
      ...context,
      db,
      server: { add: (rpcs, handlers) => this.server.with(receipts.middleware(rpcs)).add(rpcs, handlers) },
      scrub: () => storage.database.scrub(),
      backups: {
        folder: BackupFolder.of(storage, this.placement),
        text: () => backupText(storage, this.placement.allServices, { resting: true }),
      },
      store: () => present(hosted.log).store,
      jobs: () => present(jobs),
      catchUp: (view, stream, signal) => present(this.views.get(view)).projector.catchUp(stream, signal),
      whenFilled: (view) => present(this.views.get(view)).whenFilled(),
    });
  }

  private startViews(
    { service, db, readers }: HostedService,
    views: NonNullable<Service['views']>,
    context: ProcessContext,
  ): void {
    const poll = new ViewPoll(db, views);
    for (const view of views.all) {
      const running = new RunningView(service.name, view, db, views, poll, context);
      this.views.set(view, running);
      running.start(this.bus);
      readers.push({ name: view.name, lag: () => running.lag(this.bus), rebuild: running.rebuild });
    }
  }

  private async openLog(hosted: HostedService, storage: Storage): Promise<void> {
    const { name, log } = hosted.service;
    if (!log) return;
    const store = storage.eventStore(name, log);
    const published = new PublishedLog(store, log, await storage.epochOf(log), this.context.background.signal);
    hosted.log = { store, published };
    const relayed = { service: name, log: published, db: hosted.db, table: log.state };
    if (this.bus) hosted.readers.push(startRelay(relayed, this.bus, this.context));
  }

  private async listen(): Promise<void> {
    this.server.add(LogServiceDefinition, logRpc(this.hosted));
    this.server.add(OperationsServiceDefinition, operationsRpc(this.context, this.hosted));
    this.server.add(PersonServiceDefinition, personRpc(this.hosted));
    const { INTERNAL_HOST: host } = this.context.config;
    const { internalPort } = this.placement;
    const port = await listenOn(host, internalPort, 'INTERNAL_PORT', () =>
      this.server.listen(hostAndPort(host, internalPort)),
    );
    this.ownAddress = hostAndPort(reachableHost(host), port);
  }
}
