/** One KRaft node that is both broker and controller, tuned for tests. */
export function kafkaSettings({ bindHost, port, controllerPort }) {
  return {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.voters': `1@127.0.0.1:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://${bindHost}:${port},CONTROLLER://127.0.0.1:${controllerPort}`,
    'advertised.listeners': `PLAINTEXT://127.0.0.1:${port}`,
    'auto.create.topics.enable': false,
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'group.initial.rebalance.delay.ms': 0,
    'group.min.session.timeout.ms': 1_000,
    // After a kill, the broker cannot register again until its old session has run out.
    'broker.session.timeout.ms': 3_000,
    'broker.heartbeat.interval.ms': 300,
    // The default would take 128 MB of the small heap.
    'log.cleaner.dedupe.buffer.size': 4 * 1024 * 1024,
  };
}
