import { firstOperator } from '../support/operator';
import { Player } from '../support/player';
import { eventually, serve } from '../support/process';
import { openDatabase, query, sql } from '../support/product';
import { LONG_TEST, newPlace, Site } from '../support/site';
import { masterGames, outcomeOf, SITE, upload } from '../support/uploads';

const site = new Site();
let place, operator, server;

/** Runs statements on the stopped site's database, and returns the rows of each. */
async function inDatabase(...statements) {
  const database = await openDatabase(place.settings);
  try {
    const results = [];
    for (const statement of statements) results.push(await query(database.db, sql.raw(statement)));
    return results;
  } finally {
    await database.close();
  }
}

async function whileRunning(work) {
  operator.site = await site.start(place.settings);
  try {
    await work();
  } finally {
    await site.stop();
  }
}

const jobsOfAnalysis = async () =>
  (await operator.ok('GET', '/admin/health')).services.find(({ name }) => name === 'analysis').jobs;

beforeAll(async () => {
  place = await newPlace();
  operator = await firstOperator(await site.start(place.settings));
  await site.stop();
});

afterAll(async () => {
  await server?.end('SIGKILL');
  await place?.remove();
});

test(
  'a finder whose version is raised finds its positions in an old library, across a kill',
  async () => {
    const LIBRARY = [
      'select * from analysis.positions order by kind, ordinal',
      'select positions, finders from analysis.libraries',
    ];
    // The count finder is the first to draw random numbers in an import, so alone it finds the same positions.
    const [positions, counts] = await inDatabase(
      ...LIBRARY,
      // Its earlier version found no pins, other plies for x-rays, and far more direct attacks.
      `delete from analysis.positions where kind = 'pin'`,
      `update analysis.positions set ply = 0 where kind = 'xray'`,
      `insert into analysis.positions (library_id, kind, ordinal, game, ply, fen)
       select library_id, kind, (select max(ordinal) from analysis.positions where kind = 'direct') + more, game, ply, fen
       from analysis.positions, generate_series(1, 1500) more where kind = 'direct' and ordinal = 0`,
      `update analysis.libraries set finders = finders || '{"count": 0}',
       positions = (select jsonb_object_agg(kind, count) from (select kind, count(*) from analysis.positions group by kind) counts)`,
    );

    operator.site = server = await serve(place.settings);
    await eventually(async () => expect((await jobsOfAnalysis())[0].progress).toBeGreaterThan(0));
    await server.end('SIGKILL');
    // The lease is ended here, to spare the wait for it.
    const [[job]] = await inDatabase(
      'update analysis.jobs set lease_ends_at = now() returning kind, done < total as halfway',
    );
    expect(job).toEqual({ kind: 'index for count', halfway: true });

    await whileRunning(async () => {
      const player = await new Player(site).signUp();
      do await player.answer(await player.ask({ lists: 'none' }));
      while ((await jobsOfAnalysis()).length > 0);
    });
    expect(await inDatabase(...LIBRARY)).toEqual([positions, counts]);
  },
  LONG_TEST,
);

test('an import and a replay that an earlier version left unfinished are finished', async () => {
  let path, replay;
  await whileRunning(async () => {
    replay = await operator.ok('POST', '/replays', { kind: 'lists' });
    path = await upload(operator, SITE, masterGames(100));
  });
  // Such a version had no table of jobs.
  const [, , , [library]] = await inDatabase(
    'delete from analysis.jobs',
    'delete from ranking.jobs',
    `update ranking.replays set state = 'running', result = null`,
    `select state from analysis.libraries where id <> 'bundled'`,
  );
  expect(library.state).toMatch(/waiting|importing/);
  await whileRunning(async () => {
    expect(await outcomeOf(operator, path)).toMatchObject({ state: 'ready', games: 100, duplicates: 0 });
    await eventually(async () => expect((await operator.ok('GET', `/replays/${replay.id}`)).state).toBe('done'));
  });
});
