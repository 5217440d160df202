import { Kafka, logLevel, Partitioners } from 'kafkajs';
import '../../packages/runtime/src/kafka/idle-timer-patch';

/** Our topics, as an outsider on the broker sees them. */
export class Topics {
  constructor(brokers) {
    this.kafka = new Kafka({
      brokers: brokers.split(','),
      logLevel: logLevel.NOTHING,
      retry: { maxRetryTime: 1_000, retries: 20 },
    });
  }

  async using(client, work) {
    await client.connect();
    return work(client).finally(() => client.disconnect());
  }

  async names() {
    return (await this.using(this.kafka.admin(), (admin) => admin.listTopics())).filter((name) =>
      name.startsWith('chessdrills.'),
    );
  }

  async send(topic, messages) {
    const producer = this.kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    await this.using(producer, () => producer.send({ topic, messages }));
  }

  /** Sends every message again, once, so that each is delivered twice, the second time late. */
  async echo() {
    const seen = { originals: 0, echoes: 0 };
    const consumer = this.kafka.consumer({ groupId: 'echo', sessionTimeout: 10_000, maxWaitTimeInMs: 500 });
    await consumer.connect();
    await consumer.subscribe({ topics: await this.names(), fromBeginning: true });
    await consumer.run({
      eachBatch: async ({ batch: { topic, messages } }) => {
        const originals = messages.filter(({ headers }) => !headers.echo);
        if (originals.length > 0)
          await this.send(
            topic,
            originals.map(({ key, value }) => ({ key, value, headers: { echo: 'yes' } })),
          );
        seen.originals += originals.length;
        seen.echoes += messages.length - originals.length;
      },
    });
    return { seen, stop: () => consumer.disconnect() };
  }

  /** As when retention runs out. */
  async forgetEverything() {
    for (const topic of await this.names()) {
      await this.using(this.kafka.admin(), async (admin) => {
        const partitions = (await admin.fetchTopicOffsets(topic)).map(({ partition, high }) => ({
          partition,
          offset: high,
        }));
        await admin.deleteTopicRecords({ topic, partitions });
      });
    }
  }
}
