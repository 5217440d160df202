import { JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { WEEK_MILLIS } from '../src/domain/weekly-mail';
import { sendMail } from '../src/reactions/send-mail';
import { queueMail } from '../src/records/outbox';
import { claimWeeklyMail, retryWeeklyMail, scheduleWeeklyMail } from '../src/records/weekly-mails';
import { accounts, jobs, outbox, weeklyMails } from '../src/schema';
import { account as service } from '../src/service';

const WITH_MAIL = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'site@example.org', PUBLIC_URL: 'https://example.org' };
const PLAYER = { username: 'Player', nameKey: 'player', roles: ['player'], simulated: false, preferences: {} };
let place, database;

beforeAll(async () => {
  place = await emptyDatabase();
  database = await openDatabase(place.settings);
  await migrateService(database, 'account');
});

afterAll(async () => {
  await database.close();
  await place.remove();
});

test('a start without a mail server lists no job, and a later start with one still owes the mail', async () => {
  const { db } = database;
  const clock = () => 0;
  const queue = new JobQueue(db, jobs, { clock });
  const [account] = await db
    .insert(accounts)
    .values({ ...PLAYER, id: crypto.randomUUID(), email: 'player@example.org', createdAt: new Date(0) })
    .returning();
  await queueMail(db, { config: WITH_MAIL, clock, jobs: () => queue }, 'confirm-email', account);
  expect(await queue.status()).toMatchObject([{ kind: 'mail', unfinished: 1 }]);

  await sendMail({ db, clock, config: {} });
  expect(await queue.status()).toEqual([]);

  // No worker runs, so nothing is sent.
  const kinds = [];
  const work = (_workers, kind) => kinds.push(kind);
  await sendMail({ db, clock, config: WITH_MAIL, jobs: () => ({ work }) });
  const [mail] = await db.select().from(outbox);
  expect(await kinds[0].unfinished()).toEqual([{ key: mail.id }]);
});

test('a weekly mail is claimed once, whatever restarts and replicas do, and its retries end after a day', async () => {
  const { db } = database;
  const [id, HOUR] = [crypto.randomUUID(), 3_600_000];
  const subscriber = { id, nameKey: 'reader', preferences: { weeklyMail: true }, createdAt: new Date(0) };
  await db.insert(accounts).values({ ...PLAYER, ...subscriber });
  const claims = async (now) => {
    await scheduleWeeklyMail(db, now);
    return (await Promise.all([claimWeeklyMail(db, now), claimWeeklyMail(db, now)])).filter(Boolean);
  };
  // A restored site starts like this, with subscribers and no schedule.
  expect(service.records).not.toContain(weeklyMails);
  expect(await claims(0)).toEqual([]);
  expect(await claims(WEEK_MILLIS - 1)).toEqual([]);
  // Weeks that the site was down for are not made up.
  expect(await claims(3 * WEEK_MILLIS)).toMatchObject([{ accountId: id }]);
  expect(await claims(4 * WEEK_MILLIS - 1)).toEqual([]);

  let tries = 0;
  for (let now = 4 * WEEK_MILLIS; tries < 30; now += HOUR, tries++) {
    const due = await claimWeeklyMail(db, now);
    if (!due) break;
    await retryWeeklyMail(db, due, now);
  }
  expect(tries).toBe(24);
});
