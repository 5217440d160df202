// The real public port and the real command, over stand-ins for the services: a log with no end, a replay that never ends.
import { ErrorInfo, RetryInfo, RichStatus } from '@chessdrills/contracts/api';
import { DrillEvent } from '@chessdrills/contracts/drill';
import { createLogger, readConfig } from '@chessdrills/runtime';
import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Metrics } from '../../packages/runtime/src/metrics';
import { Allowances } from '../../services/gateway/src/keys/allowances';
import { describeApi, serverCredentials } from '../../services/gateway/src/public-grpc/endpoint';
import { createPublicGrpcServer } from '../../services/gateway/src/public-grpc/server';
import { BIN } from '../support/command';
import { apiClient, channelTo, refused } from '../support/api-client';
import { Process, run } from '../support/process';

const CALLS_PER_MINUTE = 12;
const PAGE = 500;
const payload = DrillEvent.encode(DrillEvent.create({ event: { $case: 'recordReset', value: {} } })).finish();
const called = new EventEmitter();
let pagesRead = 0;
let server, port, channel;

const answering = (name, answer) => async (request) => {
  await setImmediate();
  called.emit(name, request);
  return answer(request);
};
const running = () => ({ replay: { id: 'endless', state: 'REPLAY_STATE_RUNNING' } });
const differences = [{ username: 'Ada\x1b[2J\x9b\u202e!' }];
const verified = { state: 'REPLAY_STATE_DONE', result: { $case: 'verification', value: { differences } } };
const started = ({ parameters }) => (parameters.kind.$case === 'verification' ? { replay: verified } : running());
const page = () => {
  const events = Array.from({ length: PAGE }, (_, version) => ({ id: 'x'.repeat(200), stream: 'a', version, payload }));
  return { events, cursor: `epoch:${++pagesRead}`, more: true, epoch: 'epoch' };
};

beforeAll(async () => {
  const clients = {
    keys: { exchangeKey: answering('exchangeKey', ({ secret }) => ({ keyId: secret, token: 'token' })) },
    account: { getNames: answering('getNames', () => ({ names: { a: { username: 'Ada' } } })) },
    chess: { analyse: answering('analyse', () => ({ findings: {} })) },
    log: () => ({ readEvents: answering('readEvents', page) }),
    replay: {
      startReplay: answering('startReplay', started),
      getReplay: answering('getReplay', running),
      cancelReplay: answering('cancelReplay', running),
    },
  };
  const background = { repeat: () => undefined };
  server = createPublicGrpcServer(
    { clients, background, logger: createLogger('error'), metrics: new Metrics() },
    new Allowances(CALLS_PER_MINUTE),
  );
  port = await server.listen('127.0.0.1:0');
  channel = channelTo(port);
});

afterAll(() => {
  channel.close();
  server.forceShutdown();
});

const follow = (key) => apiClient(channel, key).events.streamScoringEvents({ follow: true })[Symbol.asyncIterator]();

test('the log is read only as fast as a slow reader takes it', async () => {
  const stream = follow('slow');
  await stream.next();
  // By the next check of the key, a server that ran ahead would have read dozens of pages.
  await once(called, 'exchangeKey');
  expect(pagesRead).toBeLessThanOrEqual(2);
  for (let count = 0; count < 5 * PAGE; count++) await stream.next();
  expect(pagesRead).toBeGreaterThan(5);
  expect(pagesRead).toBeLessThanOrEqual(7);
  await stream.return();
});

test('a key has a limit of open streams', async () => {
  const streams = Array.from({ length: 8 }, () => follow('greedy'));
  await Promise.all(streams.map((stream) => stream.next()));
  await refused(follow('greedy').next(), 'RESOURCE_EXHAUSTED', 'TOO_MANY_STREAMS');
  await Promise.all(streams.map((stream) => stream.return()));
});

test('a key over its rate is told how long to wait, in both ways, and other keys go on', async () => {
  const call = (key) => apiClient(channel, key).analysis.getBoards({});
  await Promise.all(Array.from({ length: CALLS_PER_MINUTE }, () => call('busy')));
  const { status, reason, trailer } = await call('busy').catch((error) => error);
  expect([status, reason]).toEqual(['RESOURCE_EXHAUSTED', 'RATE_LIMITED']);
  const [info, retry] = RichStatus.decode(trailer.get('grpc-status-details-bin')).details;
  expect(ErrorInfo.decode(info.value)).toMatchObject({ reason, domain: 'chessdrills' });
  expect(RetryInfo.decode(retry.value).retryDelay.seconds).toBe(Number(trailer.get('retry-after')));
  expect(Number(trailer.get('retry-after'))).toBeGreaterThan(0);
  await expect(call('quiet')).resolves.toBeDefined();
});

test('Ctrl-C in `chessdrills replay` cancels the run on the server', async () => {
  const command = new Process(['replay', '--server', `127.0.0.1:${port}`], { CHESSDRILLS_KEY: 'key' });
  await once(called, 'getReplay');
  const cancelled = once(called, 'cancelReplay');
  expect(await command.end('SIGINT')).toBe(130);
  expect(command.output).toBe('Cancelled.\n');
  expect(await cancelled).toEqual([{ id: 'endless' }]);
});

test.each(['table', 'csv', 'jsonl'])(
  'a difference fails `verify`, and cannot drive a terminal as %s',
  async (format) => {
    const args = ['replay', 'verify', '--server', `127.0.0.1:${port}`, '--key', format, '--format', format];
    expect(await run(args)).toEqual({ status: 1, output: expect.stringContaining('Ada\ufffd[2J\ufffd\ufffd!') });
  },
);

test.each([
  [[], /Give an API key/],
  [['--key', 'key', '--at', '01/03/2026'], /--at takes a time such as/],
  [['--key', 'key', '--list', 'result5', '--penalty', '3'], /points table has no --penalty/],
])('`chessdrills replay %j` says what is wrong', async (args, message) => {
  expect(await run(['replay', '--server', `127.0.0.1:${port}`, ...args])).toEqual({
    status: 1,
    output: expect.stringMatching(message),
  });
});

test.each([
  [{}, { host: null, port: 1234, tls: false }],
  [
    { PUBLIC_URL: 'https://a.example', GRPC_TLS_CERT: 'cert', GRPC_TLS_KEY: 'key' },
    { host: 'a.example', port: 1234, tls: true },
  ],
  [{ PUBLIC_GRPC_URL: 'https://b.example' }, { host: 'b.example', port: 443, tls: true }],
])('with %j, developers are sent to %j', (settings, address) => {
  expect(describeApi(readConfig(settings), 1234)).toMatchObject(address);
});

test('half a TLS setting, or a file that is no certificate, stops the start', () => {
  expect(() => readConfig({ GRPC_TLS_CERT: BIN })).toThrow(/Set both/);
  expect(() => serverCredentials(readConfig({ GRPC_TLS_CERT: BIN, GRPC_TLS_KEY: BIN }))).toThrow(/must name a cert/);
});
