import { WaitingLine } from '../src/engine/waiting-line';

const { signal } = new AbortController();

test('callers take turns, and work that fails or is given up holds nobody back', async () => {
  const [line, done, giveUp] = [new WaitingLine({ inAll: 6, each: 3 }), [], new AbortController()];
  const run = (name, until = signal) => line.run(name[0], until, async () => done.push(name));
  const calls = [run('a1'), run('a2'), run('a3'), run('b1', giveUp.signal), run('b2')];
  calls.push(line.run('c', signal, () => Promise.reject(new Error('Down'))));
  giveUp.abort();
  const outcomes = await Promise.allSettled(calls);
  expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([true, true, true, false, true, false]);
  await run('c2');
  expect(done).toEqual(['a1', 'a2', 'b2', 'a3', 'c2']);
});

test('one caller cannot fill the line, and a full line refuses anyone', async () => {
  const line = new WaitingLine({ inAll: 3, each: 2 });
  const calls = [...'aaabc'].map((who) => line.run(who, signal, async () => who).catch((error) => error));
  const busy = (pattern) => ({ reason: 'ENGINE_BUSY', retrySeconds: 1, message: expect.stringMatching(pattern) });
  expect(await Promise.all(calls)).toMatchObject(['a', 'a', busy(/An account can have 2/), 'b', busy(/Too many/)]);
});
