import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { within } from './timeout';

const MEASURE_MILLIS = 3_000;

/** A gauge that is measured at each scrape. A series that cannot be measured is left out, not shown as zero. */
class Probes<Label extends string> {
  private readonly probes: { labels: Record<Label, string>; measure: () => Promise<number> }[] = [];

  constructor(registry: Registry, name: string, help: string, labelNames: Label[]) {
    const gauge: Gauge<Label> = new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      collect: async () => {
        gauge.reset();
        await Promise.allSettled(
          this.probes.map(async ({ labels, measure }) => gauge.set(labels, await within(MEASURE_MILLIS, measure()))),
        );
      },
    });
  }

  add(labels: Record<Label, string>, measure: () => Promise<number>): void {
    this.probes.push({ labels, measure });
  }
}

export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'chessdrills_http_request_seconds',
    help: 'Time to serve an HTTP request',
    labelNames: ['method', 'route', 'status'],
    registers: [this.registry],
  });

  readonly calls = new Histogram({
    name: 'chessdrills_grpc_call_seconds',
    help: 'Time to serve a gRPC call',
    labelNames: ['method', 'status'],
    registers: [this.registry],
  });

  readonly viewEvents = new Counter({
    name: 'chessdrills_view_events_total',
    help: 'Events that a view applied, dropped as repeats, or found a gap before',
    labelNames: ['service', 'view', 'outcome'],
    registers: [this.registry],
  });

  readonly consumerLag = new Probes(
    this.registry,
    'chessdrills_consumer_lag_events',
    "Kafka messages that a view's consumer group has yet to handle",
    ['service', 'view'],
  );

  readonly readerLag = new Probes(
    this.registry,
    'chessdrills_reader_lag_seconds',
    'Age of the oldest event that the relay, or a view without Kafka, has yet to read',
    ['service', 'reader'],
  );

  readonly parked = new Probes(this.registry, 'chessdrills_parked_streams', 'Streams that a view has parked', [
    'service',
    'view',
  ]);

  /** A gauge of a service's own. */
  probes<Label extends string>(name: string, help: string, labelNames: Label[]): Probes<Label> {
    return new Probes(this.registry, name, help, labelNames);
  }
}
