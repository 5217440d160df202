import * as rules from '../src/upkeep/verdicts';

const [HOUR, DAY, GB] = [3_600_000, 86_400_000, 2 ** 30];
const backup = { folder: '/backups', everyMillis: DAY, uptime: 9 * DAY };
const paying = { mode: 'stripe', testMode: false, faults: [], otherConcerns: 0 };
const disks = (...free) => free.map((gigabytes, at) => ({ folder: `/${at}`, free: gigabytes * GB, total: 40 * GB }));

test.each([
  ['attention', /Set PUBLIC_URL/, rules.judgeAddress({})],
  ['attention', /Only this machine/, rules.judgeAddress({ url: 'http://localhost:3000' })],
  ['attention', /not HTTPS/, rules.judgeAddress({ url: 'http://example.org' })],
  ['attention', /TRUSTED_PROXIES/, rules.judgeAddress({ url: 'https://example.org', proxyKnown: false })],
  ['ready', /example.org/, rules.judgeAddress({ url: 'https://example.org' })],
  ['urgent', /2 messages could not/, rules.judgeMail({ from: 'a@example.org', failing: 2, reachableOperators: 1 })],
  ['attention', /terms and contact pages\.$/, rules.judgePolicies({ missing: ['terms', 'contact'], selling: false })],
  ['urgent', /taking payments/, rules.judgePolicies({ missing: ['refunds'], selling: true })],
  ['ready', /sold through Stripe/, rules.judgePayments(paying)],
  ['attention', /test key/, rules.judgePayments({ ...paying, testMode: true })],
  ['attention', /1 matter waits/, rules.judgePayments({ ...paying, otherConcerns: 1 })],
  ['urgent', /^No price\.$/, rules.judgePayments({ ...paying, otherConcerns: 1, faults: ['No price.'] })],
  ['attention', /are off/, rules.judgeBackup(undefined)],
  ['ready', /23 hours old/, rules.judgeBackup({ ...backup, age: 23 * HOUR })],
  ['ready', /holds 1 backup that/, rules.judgeBackup({ ...backup, age: HOUR, others: 1 })],
  ['urgent', /3 days old/, rules.judgeBackup({ ...backup, age: 3 * DAY })],
  ['attention', /3 days old/, rules.judgeBackup({ ...backup, age: 3 * DAY, uptime: 60_000 })],
  ['urgent', /no backup yet/, rules.judgeBackup(backup)],
  ['urgent', /failed: No room\. The last/, rules.judgeBackup({ ...backup, age: HOUR, failure: 'No room' })],
  ['ready', /^9 GB of 40 GB is free for \/1\.$/, rules.judgeDisk(disks(20, 9), true)],
  ['attention', /PostgreSQL’s own disk/, rules.judgeDisk(disks(1), false)],
  ['urgent', /256 MB/, rules.judgeDisk(disks(0.25), true)],
  ['urgent', /1 stream is parked/, rules.judgeParked(1)],
  ['attention', /2 flagged records are/, rules.judgeFlags({ count: 2, longestWait: DAY })],
  ['urgent', /wait is 4 days/, rules.judgeFlags({ count: 1, longestWait: 4 * DAY })],
  ['attention', /1 report of/, rules.judgeReports(1)],
  ['urgent', /billing and drill/, rules.judgeServices(['billing', 'drill'])],
])('%s: %s', (state, summary, verdict) => {
  expect(verdict).toEqual({ state, summary: expect.stringMatching(summary) });
});
