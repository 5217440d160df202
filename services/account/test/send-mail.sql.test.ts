import { JobQueue, migrateService, openDatabase } from '@chessdrills/runtime';
import { emptyDatabase } from '../../../packages/runtime/test/databases';
import { sendMail } from '../src/reactions/send-mail';
import { queueMail } from '../src/records/outbox';
import { accounts, jobs, outbox } from '../src/schema';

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
