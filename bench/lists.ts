import type { Ranking } from '@chessdrills/contracts/http';
import { Club } from './club';
import { members } from './load';
import { millisOf, ms, percentile, whole, type Benchmark } from './measure';
import { Visitor } from './visitor';

const SIZES = [10_000, 100_000];
const READS = 200;
const TARGET_RATIO = 2;

/** Makes each account a member with a score, in ranking's own tables, as three million answers would take an hour to fold. */
async function score(club: Club): Promise<void> {
  await club.sql(`insert into ranking.members select id from account.accounts on conflict do nothing`);
  await club.sql(
    `insert into ranking.scores
     select player_id, list, 40, 200000 + floor(random() * 1000000), floor(random() * 30), 0
     from ranking.members, unnest('{normal,blitz}'::text[]) list on conflict do nothing`,
  );
  // The rank that is asked for is that of a middling score.
  await club.sql(
    `update ranking.scores set millis = 700000, error = 15
     where player_id::text = (select id::text from account.accounts where username = 'Copy1')`,
  );
  await club.sql(
    `insert into ranking.players select player_id, record, false
     from ranking.members, (select record from ranking.players limit 1) model on conflict do nothing`,
  );
}

async function measure(club: Club, size: number) {
  await club.openAccounts(size);
  await score(club);
  await club.settle();
  const { url } = await club.start();
  const read = (visitor: Visitor) => visitor.send<Ranking>('GET', '/rankings/normal');
  const [visitor, [member]] = [new Visitor(url), members(url, 1) as [Visitor]];
  const { total } = await read(visitor);
  if (total < size) throw new Error(`Only ${total} members are listed`);

  async function timesOf(reader: Visitor, reads: number) {
    const times = [];
    for (let count = 0; count < 2 * reads; count++) times.push(await millisOf(() => read(reader)));
    return times.slice(reads);
  }
  const page = await timesOf(visitor, READS);
  const own = percentile(await timesOf(member, READS / 10), 0.5);
  return {
    size,
    page: percentile(page, 0.5),
    p99: percentile(page, 0.99),
    own,
    rank: (await read(member)).own?.rank ?? NaN,
  };
}

export const lists: Benchmark = () =>
  Club.with(async (club) => {
    const runs = [];
    for (const size of SIZES) runs.push(await measure(club, size));
    const [small, large] = runs as [(typeof runs)[0], (typeof runs)[0]];
    return [
      {
        name: `The first page of a list at ${whole(large.size)} members`,
        figures: `${ms(large.page)}, p99 ${ms(large.p99)}; at ${whole(small.size)} ${ms(small.page)}, p99 ${ms(small.p99)}: ${(large.page / small.page).toFixed(2)}×`,
        target: `within ${TARGET_RATIO}×`,
        met: large.page <= TARGET_RATIO * small.page,
      },
      {
        name: "The same, with one's own rank",
        figures: runs.map(({ size, own, rank }) => `${ms(own)} for rank ${whole(rank)} of ${whole(size)}`).join('; '),
      },
    ];
  });
