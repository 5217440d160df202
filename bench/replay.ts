import { DrillEvent } from '@chessdrills/contracts/drill';
import type { Replay } from '@chessdrills/contracts/http';
import { Club, MODEL_ANSWERS } from './club';
import { millisOf, percentile, whole, type Benchmark, type Result } from './measure';
import type { Server } from './server';
import { PASSWORD, Visitor } from './visitor';

const MEMBERS = 1_000;
const SIZES = [100_000, 1_000_000];
const TARGET = { rate: 0.5, timePerAnswer: 1.25, extraMb: 50 };

/** The peer: the same pages from the same server, decoded and dropped. */
async function readAndDecode({ clients }: Server): Promise<void> {
  for (let cursor = '', more = true; more;) {
    const page = await clients.log('drill').readEvents({ log: 'drill', cursor });
    for (const { payload } of page.events) DrillEvent.decode(payload);
    ({ cursor, more } = page);
  }
}

async function replayLists(analyst: Visitor): Promise<void> {
  const whatIf = { kind: 'lists', ignoreResets: true, normal: { maxMeanError: 100 } };
  let run = await analyst.send<Replay>('POST', '/replays', whatIf);
  while (run.state === 'waiting' || run.state === 'running')
    run = await analyst.send('GET', `/replays/${run.id}?waitMillis=3000`);
  const listed = run.lists?.tables[0]?.whatIf.listed ?? 0;
  if (listed < MEMBERS) throw new Error(`The replay listed ${listed} members. ${run.failure ?? ''}`);
}

async function measure(club: Club, answers: number) {
  await club.skipViews();
  const server = await club.start();
  await club.settle();
  const analyst = new Visitor(server.url);
  await analyst.send('POST', '/sessions', { username: 'Model', password: PASSWORD });
  const before = server.megabytes.at(-1) ?? NaN;
  const peer = await millisOf(() => readAndDecode(server));
  const ours = await millisOf(() => replayLists(analyst));
  await club.stop();
  return { answers, peer, ours, growth: percentile(server.megabytes, 1) - before };
}

export const replay: Benchmark = () =>
  Club.with(async (club): Promise<Result[]> => {
    await club.stop();
    await club.enrol(MEMBERS);
    await club.sql(`update account.accounts set roles = roles || '{analyst}' where username = 'Model'`);
    const runs = [];
    let first = 1;
    for (const answers of SIZES) {
      const last = answers / MEMBERS / MODEL_ANSWERS;
      await club.copyAnswers({ first, last });
      runs.push(await measure(club, answers));
      first = last + 1;
    }
    const [small, large] = runs as [(typeof runs)[0], (typeof runs)[0]];
    const slowing = large.ours / large.answers / (small.ours / small.answers);
    return [
      ...runs.map(({ answers, ours, peer }) => ({
        name: `Replay of ${whole(answers)} answers by ${whole(MEMBERS)} members`,
        figures: `${(ours / 1000).toFixed(1)} s; reading and decoding ${(peer / 1000).toFixed(1)} s: ${(peer / ours).toFixed(2)}× the rate`,
        target: `${TARGET.rate}× or better`,
        met: peer / ours >= TARGET.rate,
      })),
      {
        name: 'Replay, time for each answer in the long history',
        figures: `${slowing.toFixed(2)}× that in the short one`,
        target: `within ${TARGET.timePerAnswer}×`,
        met: slowing <= TARGET.timePerAnswer,
      },
      {
        name: "Replay, the server's growth",
        figures: `${whole(large.growth)} MB for the long history, ${whole(small.growth)} MB for the short one`,
        target: `at most ${TARGET.extraMb} MB more`,
        met: large.growth - small.growth <= TARGET.extraMb,
      },
    ];
  });
