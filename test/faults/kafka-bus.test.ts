import { Event } from '@chessdrills/contracts/log';
import { jest } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { eventually } from '../support/process';
import { Background, pause } from '../../packages/runtime/src/background';
import { subscriptionOf } from '../../packages/runtime/src/kafka/bus';
import { KafkaBus } from '../../packages/runtime/src/kafka/kafka-bus';
import { createLogger } from '../../packages/runtime/src/logger';

const logger = createLogger('silent');
const bus = new KafkaBus(process.env.TEST_KAFKA_BROKERS.split(','), 1, logger);
const background = new Background(logger);

afterAll(async () => {
  await background.stop();
  await bus.close();
});

test('a consumer that kafkajs would leave dead starts again, and gets the same events', async () => {
  const subscription = subscriptionOf('test', 'view', 'test', randomUUID());
  const events = [1, 2, 3].map((version) => Event.create({ stream: 'ann', version, previousVersion: version - 1 }));
  // A new topic takes a moment to have leaders.
  await eventually(() => bus.publish(subscription.topic, events));
  expect(await bus.lag(subscription)).toBeGreaterThanOrEqual(3);

  const handled = new Set();
  let starts = 0;
  let crashedIn;
  const handle = async (batch) => {
    crashedIn ??= starts;
    if (starts === crashedIn) throw new TypeError('A bug in the handler');
    for (const { version } of batch) handled.add(version);
  };
  background.repeat('consume', 0, (signal) => (starts++, bus.consume(subscription, { handle }, signal)));
  background.start();

  await eventually(() => expect([...handled]).toEqual([1, 2, 3]));
  await eventually(async () => expect(await bus.lag(subscription)).toBe(0));
});

test('idle connections set no timer spinning', async () => {
  await eventually(() => bus.publish(`chessdrills.test.v1.${'0'.repeat(8)}`, [Event.create({ stream: 'ann' })]));
  const timers = jest.spyOn(globalThis, 'setTimeout');
  await pause(200, background.signal);
  expect(timers.mock.calls.filter(([, millis]) => millis < 0)).toEqual([]);
});
