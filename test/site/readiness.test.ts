import { Mailbox } from '../support/mailbox';
import { auditOf, firstOperator } from '../support/operator';
import { PASSWORD, refusal } from '../support/player';
import { eventually } from '../support/process';
import { newPlace, Site } from '../support/site';
import { SITE } from '../support/uploads';

const ADDRESS = 'operator@example.org';
const [site, mailbox] = [new Site(), new Mailbox()];
let place, settings, operator;

const checks = async () =>
  Object.fromEntries((await operator.ok('GET', '/admin/readiness')).checks.map(({ name, ...check }) => [name, check]));
const unready = async () =>
  Object.entries(await checks()).flatMap(([name, { state }]) => (state === 'ready' ? [] : name));
const alerts = () => mailbox.to(ADDRESS, /needs you/);

/** Resolves once the site has made its checks three more times. */
async function watched() {
  const rounds = async () => {
    const { values } = await site.server.host.context.metrics.calls.get();
    return (
      values.find(({ metricName, labels }) => /count$/.test(metricName) && /ListPolicies/.test(labels.method))?.value ??
      0
    );
  };
  const before = await rounds();
  await eventually(async () => expect(await rounds()).toBeGreaterThan(before + 3));
}

beforeAll(async () => {
  place = await newPlace();
  const address = { PUBLIC_URL: 'https://drills.example.org', TRUSTED_PROXIES: '127.0.0.1', MEMBERSHIP: 'free' };
  settings = {
    ...place.settings,
    ...(await mailbox.open()),
    ...address,
    READINESS_EVERY_SECONDS: '0.1',
    BACKUP_KEEP: '0',
  };
  await site.start(settings);
  operator = await firstOperator(site);
});
afterAll(async () => {
  await site.stop();
  await mailbox.close();
  await place.remove();
});

test('each thing is listed until it is seen to', async () => {
  // The disk is the test machine's.
  const toDo = async () => (await unready()).filter((name) => name !== 'disk');
  await site.settled();
  expect(await toDo()).toEqual(['mail', 'policies', 'backup']);
  expect(await checks()).toMatchObject({ engine: { summary: expect.stringMatching(/^Stockfish/) } });

  for (const name of ['terms', 'privacy', 'refunds', 'contact'])
    await operator.ok('PUT', `/admin/policies/${name}`, { text: name });
  await operator.ok('PUT', '/account/email', { email: ADDRESS, password: PASSWORD });
  const [{ token }] = await eventually(() => (expect(mailbox.to(ADDRESS)).toHaveLength(1), mailbox.to(ADDRESS)));
  await site.clients.account.confirmEmail({ token });
  expect(await toDo()).toEqual(['backup']);
});

test("a test message is sent and audited, and a refusal gives the mail server's words", async () => {
  await operator.ok('POST', '/admin/mail/test', { email: 'someone@example.org' });
  expect(mailbox.to('someone@example.org')).toMatchObject([{ subject: 'A test message from Chess Drills' }]);
  expect((await auditOf(operator))[0]).toMatchObject({ kind: 'site.mail', confirmed: true });

  mailbox.refusing.set('nobody@example.org', 550);
  const refused = await operator.send('POST', '/admin/mail/test', { email: 'nobody@example.org' });
  expect(refused.body).toMatchObject({ reason: 'MAIL_REFUSED', detail: expect.stringContaining('550 Refused') });
  const forged = await operator.send('POST', '/admin/mail/test', { email: 'a@example.org, b@example.org' });
  expect(forged).toMatchObject(refusal(400, 'INVALID_EMAIL'));
  const diagnosed = await site.clients.upkeep.diagnose({ email: 'nobody@example.org' });
  expect(diagnosed.checks).toContainEqual({ name: 'mail', state: 'urgent', summary: refused.body.detail });
});

test('what becomes urgent is mailed once a day, through a refusal and a restart', async () => {
  await watched();
  expect(alerts()).toEqual([]);
  mailbox.refusing.set(ADDRESS, 451);
  await operator.ok('PATCH', `${SITE}/bundled`, { ranked: false, evenIfLast: true });
  await eventually(() => expect(mailbox.refused).toContain(ADDRESS));
  mailbox.refusing.clear();
  await eventually(() => expect(alerts()).toHaveLength(1));
  expect(alerts()[0]).toMatchObject({
    subject: 'Chess Drills needs you: positions',
    text: expect.stringContaining('Ranked play has no positions'),
    link: 'https://drills.example.org/console',
  });
  const { registry } = site.server.host.context.metrics;
  expect(await registry.getSingleMetricAsString('chessdrills_readiness')).toContain('{check="positions"} 2');

  await site.stop();
  await site.start({ ...settings, ENGINE_PATH: '/usr/bin/false', LOG_LEVEL: 'silent' });
  await eventually(() => expect(alerts()).toHaveLength(2));
  await watched();
  expect(alerts().map(({ subject }) => subject.split(': ')[1])).toEqual(['positions', 'engine']);

  site.now += 86_400_001;
  await eventually(() => expect(alerts()[2]?.subject).toBe('Chess Drills needs you: engine, positions'));
});
