import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { appendEvents } from '../src/backup/append-events';
import { openKurrent } from '../src/events/kurrent-store';
import { VersionConflict } from '../src/events/store';
import { eventStoreContract } from './event-store-contract';
import { startKurrentDouble } from './kurrent-double';

/** Set by `npm run test:infra` where it has a server. */
const KURRENTDB = process.env.TEST_KURRENTDB_URL;

const UNAVAILABLE = { name: 'Refusal', status: 'UNAVAILABLE' };
const event = () => ({ id: randomUUID(), type: 'Happened', data: {}, metadata: { time: 1, previousPublished: 0 } });
const events = (length) => Array.from({ length }, event);
const forever = () => new AbortController().signal;

async function until(condition) {
  while (!(await condition())) await setTimeout(5);
}

describe(`the event store on ${KURRENTDB ? 'KurrentDB' : "a double of KurrentDB's protocol"}`, () => {
  let double, first, second;

  beforeAll(async () => {
    double = KURRENTDB ? undefined : await startKurrentDouble();
    const prefix = `test${randomBytes(6).toString('hex')}`;
    first = await openKurrent(KURRENTDB ?? double.url, prefix);
    second = await openKurrent(KURRENTDB ?? double.url, prefix);
  });

  afterAll(async () => {
    await first?.close();
    await second?.close();
    await double?.stop();
  });

  eventStoreContract(() => ({
    store: first.store('drill'),
    replica: second.store('drill'),
    other: first.store('billing'),
  }));

  test('a repeated append succeeds, and stores nothing more', async () => {
    const [store, stream, batch] = [first.store('drill'), randomUUID(), events(2)];
    await store.append(stream, 0, batch);
    await store.append(stream, 0, batch);
    expect(await store.readStream(stream, 0, 10)).toHaveLength(2);
  });

  test('a restore loads a run of whole-board answers that is too large for one append', async () => {
    const [store, stream, data] = [first.store('drill'), randomUUID(), { squares: 'x'.repeat(5_000) }];
    const run = events(500).map((one, index) => ({ ...one, data, stream, version: index + 1 }));
    await appendEvents(store, run);
    expect((await store.readStream(stream, 0, 1_000)).map(({ id }) => id)).toEqual(run.map(({ id }) => id));
  });

  test("refuses another store's cursor", async () => {
    await expect(first.store('drill').readAll('42', 10)).rejects.toMatchObject({ reason: 'INVALID_CURSOR' });
  });
});

describe('the KurrentDB store, against a double that misbehaves', () => {
  let double, kurrent, store;

  beforeEach(async () => {
    double = await startKurrentDouble();
    kurrent = await openKurrent(double.url);
    store = kurrent.store('drill');
  });

  afterEach(async () => {
    await kurrent.close();
    await double.stop();
  });

  const everyCall = () => [
    store.append(randomUUID(), 0, [event()]),
    store.readStream('ann', 0, 10),
    store.readAll('', 10),
    store.waitForEvents('', forever()),
    kurrent.ping(),
  ];

  async function expectAllUnavailable(calls) {
    const refused = calls.map(() => ({ status: 'rejected', reason: UNAVAILABLE }));
    expect(await Promise.allSettled(calls)).toMatchObject(refused);
  }

  test('appends by batch, as with a real server, to a stream named for the log', async () => {
    await store.append('ann', 0, events(2));
    expect(double.seen.appendMessages).toBe(1);
    expect(double.log.streams.get('chessdrills.drill-ann')).toHaveLength(2);
  });

  test('reports a conflict even if the URL tells the client not to', async () => {
    const lenient = await openKurrent(`${double.url}&throwOnAppendFailure=false`);
    await expect(lenient.store('drill').append('ann', 1, [event()])).rejects.toThrow(VersionConflict);
    await lenient.close();
  });

  test("fills a page across system events, checkpoints and other logs' events", async () => {
    for (let version = 0; version < 90; version += 30) {
      await store.append('ann', version, events(30));
      await kurrent.store('billing').append(randomUUID(), 0, events(1_100));
    }
    const first = await store.readAll('', 70);
    const second = await store.readAll(first.position, 70);
    expect(first.events).toHaveLength(70);
    const versions = [...first.events, ...second.events].map(({ version }) => version);
    expect(versions).toEqual(Array.from({ length: 90 }, (_, index) => index + 1));
  });

  test("a quiet log searches others' events once, and still finds its next", async () => {
    await store.append('ann', 0, [event()]);
    await kurrent.store('billing').append('ann', 0, events(100));
    const { position } = await store.readAll('', 10);
    const { searched } = double.seen;
    expect(await store.readAll(position, 10)).toEqual({ events: [], position });
    expect(double.seen.searched).toBe(searched);

    await store.append('ann', 1, [event()]);
    expect((await store.readAll(position, 10)).events).toMatchObject([{ version: 2 }]);
  });

  describe.each(['quietly', 'with an error'])('when a subscription is dropped %s', (how) => {
    test('a page fails, and is not taken for the end of the log', async () => {
      await store.append('ann', 0, events(20));
      double.faults.dropHalfway = how;
      await expect(store.readAll('', 100)).rejects.toMatchObject(UNAVAILABLE);
      double.faults.dropHalfway = undefined;
      expect((await store.readAll('', 100)).events).toHaveLength(20);
    });

    test('waiting goes on until there is an event', async () => {
      let woken = false;
      const waiting = store.waitForEvents('', forever()).then(() => (woken = true));
      await until(() => double.subscriptions.size === 1);
      for (const drop of double.subscriptions) drop(how);
      await until(() => double.subscriptions.size === 1 || woken);
      expect(woken).toBe(false);
      await store.append('ann', 0, [event()]);
      await waiting;
    });
  });

  test('leaves no subscription open', async () => {
    await store.append('ann', 0, events(3));
    await store.readAll('', 2);
    const { position } = await store.readAll('', 10);
    await store.waitForEvents('', forever());
    await store.waitForEvents(position, AbortSignal.timeout(50));
    await until(() => double.subscriptions.size === 0);
  });

  test('an append whose reply is lost is unavailable, and can be repeated', async () => {
    const batch = events(2);
    double.faults.loseReplies = true;
    await expect(store.append('ann', 0, batch)).rejects.toMatchObject(UNAVAILABLE);
    double.faults.loseReplies = false;
    await store.append('ann', 0, batch);
    expect(await store.readStream('ann', 0, 10)).toHaveLength(2);
  });

  test('is unavailable while the server is down, and goes on from its cursor after a restart', async () => {
    await store.append('ann', 0, [event()]);
    const { position } = await store.readAll('', 10);
    const waiting = store.waitForEvents(position, forever());
    await until(() => double.subscriptions.size > 0);

    await Promise.all([double.kill(), expectAllUnavailable([waiting])]);
    for (let round = 0; round < 3; round++) await expectAllUnavailable(everyCall());

    await double.restart();
    await until(async () => (await Promise.allSettled(everyCall())).every(({ status }) => status === 'fulfilled'));
    await store.append('ann', 1, [event()]);
    const { events } = await store.readAll(position, 500);
    expect(events.filter(({ stream }) => stream === 'ann')).toMatchObject([{ version: 2 }]);
  });

  test('a burst of appends that the server cuts off is unavailable, with no stray rejection', async () => {
    await store.append('ann', 0, [event()]);
    double.faults.silent = true;
    const large = () => [{ ...event(), data: { text: 'x'.repeat(100_000) } }];
    const burst = Array.from({ length: 60 }, () => store.append(randomUUID(), 0, large()));
    await until(() => double.seen.appendMessages > 1);
    await Promise.all([double.kill(), expectAllUnavailable(burst)]);
  });

  test('gives up on a server that does not answer, and recovers when it does', async () => {
    await store.append('ann', 0, [event()]);
    const unused = await openKurrent(double.url);
    const firstAppend = () => unused.store('drill').append('bob', 0, [event()]);
    double.faults.silent = true;
    await expectAllUnavailable([...everyCall(), firstAppend()]);
    double.faults.silent = false;
    await Promise.all([...everyCall(), firstAppend()]);
    await unused.close();
  });

  test.each([
    ['cannot be reached', (url) => url],
    ['has a malformed URL', (url) => `${url}&nodePreference=nobody`],
  ])('opening a server that %s fails in one line, without the password', async (_, change) => {
    await double.kill();
    const error = await openKurrent(change(double.url).replace('//', '//admin:secret@')).catch((error) => error);
    expect(error.message).toMatch(/^Cannot use KurrentDB at kurrentdb:\/\/127\.0\.0\.1:\d+\S*: .+$/);
    expect(error.message).not.toContain('secret');
  });
});
