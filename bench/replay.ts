import type { Replay, ReplayRows } from '@chessdrills/contracts/http';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Club, MODEL_ANSWERS } from './club';
import { millisOf, percentile, whole, type Benchmark, type Result } from './measure';
import { PASSWORD, Visitor } from './visitor';

const MEMBERS = 1_000;
const ANSWERS = Number(process.env.BENCH_ANSWERS ?? 1_000_000);
const TARGET = { rate: 0.5, speedUp: 50 };
/** Shares of the history. The last is also replayed from the start. */
const MOMENTS = [0.113, 0.257, 0.409, 0.5, 0.683, 0.791, 0.947];
const PEER_PAGE = 5_000;
const STUDIES = ['hardest', 'learning', 'unfair', 'resets'];

/** The peer: the rows that a replay reads, with their JSON parsed and dropped. */
async function selectAndParse(club: Club): Promise<void> {
  for (let after: string | undefined = '0'; after;) {
    const rows: { position: string; data: string; metadata: string }[] = await club.sql(
      `select position, stream, version, type, data::text, metadata::text from drill.events
       where position > $1 and type <> 'QuestionAsked' order by position limit ${PEER_PAGE}`,
      after,
    );
    for (const { data, metadata } of rows) for (const text of [data, metadata]) JSON.parse(text);
    after = rows[PEER_PAGE - 1]?.position;
  }
}

async function replayed(analyst: Visitor, request: object) {
  const start = performance.now();
  let run = await analyst.send<Replay>('POST', '/replays', request);
  while (run.state === 'waiting' || run.state === 'running')
    run = await analyst.send('GET', `/replays/${run.id}?waitMillis=3000`);
  if (run.state !== 'done') throw new Error(`The replay failed. ${run.failure ?? ''}`);
  return { id: run.id, millis: performance.now() - start };
}

async function rowsOf(analyst: Visitor, id: string) {
  const rows: ReplayRows['rows'] = [];
  for (const table of ['normal', 'blitz']) {
    for (let token: string | null = ''; token !== null;) {
      const path: string = `/replays/${id}/rows?table=${table}&pageSize=200&pageToken=${token}`;
      const page = await analyst.send<ReplayRows>('GET', path);
      rows.push(...page.rows);
      token = page.nextPageToken;
    }
  }
  if (rows.length < MEMBERS) throw new Error(`The replay listed only ${rows.length}.`);
  return rows;
}

/** Spreads the copied answers over the year up to now, and begins the memberships before it. */
async function fill(club: Club): Promise<(share: number) => Date> {
  await club.enrol(MEMBERS);
  await club.sql(`update account.accounts set roles = roles || '{analyst}' where username = 'Model'`);
  const rounds = ANSWERS / MEMBERS / MODEL_ANSWERS;
  const millis = 365 * 24 * 3_600_000;
  const start = Date.now() - millis;
  await club.copyAnswers({ first: 1, last: rounds }, 'Copy%', { start, millis });
  await club.sql(`update billing.events set metadata = metadata || jsonb_build_object('time', $1::bigint)`, start);
  await club.sql(
    `delete from drill.events where stream = (select id::text from account.accounts where username = 'Model')`,
  );
  await club.skipViews();
  return (share) => new Date(start + share * millis);
}

async function checkpointed(club: Club): Promise<number> {
  const saved = 'select coalesce(sum(events), 0)::int as events from ranking.replay_checkpoints';
  while (((await club.sql<{ events: number }>(saved))[0]?.events ?? 0) < ANSWERS - 6 * MEMBERS) await setTimeout(200);
  const [size] = await club.sql<{ bytes: string }>(
    `select pg_total_relation_size('ranking.checkpoint_records') as bytes`,
  );
  return Number(size?.bytes);
}

const seconds = (millis: number) => `${(millis / 1000).toFixed(1)} s`;

export const replay: Benchmark = () =>
  Club.with(async (club): Promise<Result[]> => {
    await club.stop();
    const timeAt = await fill(club);
    await club.sql('vacuum analyze');
    const server = await club.start();
    let bytes = 0;
    const building = await millisOf(async () => (bytes = await checkpointed(club)));
    await club.settle();
    const analyst = new Visitor(server.url);
    await analyst.send('POST', '/sessions', { username: 'Model', password: PASSWORD });

    const lists = (share: number) => ({ kind: 'lists', moment: timeAt(share), normal: { maxMeanError: 100 } });
    const peer = await millisOf(() => selectAndParse(club));
    const full = await replayed(analyst, { ...lists(1), fromStart: true });
    const past: { id: string; millis: number }[] = [];
    for (const share of MOMENTS) past.push(await replayed(analyst, lists(share)));
    const again = await replayed(analyst, { ...lists(MOMENTS.at(-1) ?? 1), fromStart: true });
    const isEqual = isDeepStrictEqual(await rowsOf(analyst, past.at(-1)?.id ?? ''), await rowsOf(analyst, again.id));
    const [median, slowest] = [0.5, 1].map((share) =>
      percentile(
        past.map(({ millis }) => millis),
        share,
      ),
    ) as [number, number];
    const studies = [];
    for (const topic of STUDIES)
      studies.push(`${topic} ${seconds((await replayed(analyst, { kind: 'study', topic })).millis)}`);

    return [
      {
        name: `A full replay of ${whole(ANSWERS)} answers by ${whole(MEMBERS)} members`,
        figures: `${seconds(full.millis)}; SELECT and JSON.parse ${seconds(peer)}: ${(peer / full.millis).toFixed(2)}× the rate`,
        target: `${TARGET.rate}× or better`,
        met: peer / full.millis >= TARGET.rate,
      },
      {
        name: 'The lists at a past moment',
        figures: `${whole(median)} ms, the slowest ${whole(slowest)} ms: ${whole(full.millis / median)}× and ${whole(full.millis / slowest)}× as fast; ${isEqual ? 'equal to' : 'NOT equal to'} a full replay`,
        target: `${TARGET.speedUp}× or better, and equal`,
        met: full.millis / slowest >= TARGET.speedUp && isEqual,
      },
      {
        name: 'Making all the checkpoints',
        figures: `${seconds(building)}; ${whole(bytes / ANSWERS)} bytes an answer`,
      },
      { name: 'The studies', figures: studies.join(', ') },
      { name: "The server's memory", figures: `at most ${whole(percentile(server.megabytes, 1))} MB` },
    ];
  });
