import type { Ranking } from '@chessdrills/contracts/http';
import { Club } from './club';
import { members } from './load';
import { millisOf, ms, percentile, whole, type Benchmark, type Result } from './measure';
import { Visitor } from './visitor';

const SIZES = [10_000, 100_000];
const READS = 200;
const TARGET_RATIO = 2;
const OWN_ID = `(select id from account.accounts where username = 'Copy1')`;

const PAGES = [
  { name: 'The first page of a list', path: '/rankings/normal', signedIn: false },
  { name: "A list with one's own rank", path: '/rankings/normal', signedIn: true },
  { name: 'The first page of a points table', path: '/rankings/result5', signedIn: false },
  { name: "A points table with one's own rank", path: '/rankings/result5', signedIn: true },
  { name: 'The rank of a pace', path: '/app/pace?meanSeconds=17.5&meanError=0.375', signedIn: false },
];

/** Makes each account a member with scores, in ranking's own tables, as three million answers would take an hour to fold. */
async function score(club: Club): Promise<void> {
  await club.sql(`insert into ranking.members select id from account.accounts on conflict do nothing`);
  await club.sql(
    `insert into ranking.scores (player_id, list, answers, millis, error, points, reached_at)
     select player_id, list, 40, 200000 + floor(random() * 1000000), floor(random() * 30), floor(random() * 81), 0
     from ranking.members, unnest('{normal,blitz,result5}'::text[]) list on conflict do nothing`,
  );
  // The rank that is asked for is that of a middling score.
  await club.sql(`update ranking.scores set millis = 700000, error = 15, points = 40 where player_id = ${OWN_ID}`);
  await club.sql(
    `insert into ranking.players select player_id, record, false
     from ranking.members, (select record from ranking.players limit 1) model on conflict do nothing`,
  );
}

/** Gives another member new scores, and writes their record too, as the view does for an answer. */
async function changeScores(club: Club): Promise<void> {
  await club.sql(
    `with other as (
       update ranking.players set unlisted = false where player_id = (
         select player_id from ranking.players where player_id > (select gen_random_uuid()) and player_id <> ${OWN_ID}
         order by player_id limit 1
       ) returning player_id
     )
     update ranking.scores set millis = 200000 + floor(random() * 1000000), points = floor(random() * 81)
     where player_id = (select player_id from other) and answers = 40`,
  );
}

/** A quick rank is worth nothing if it is wrong. Nearly every score in the points table is tied with a thousand others. */
async function checkRank(club: Club, member: Visitor): Promise<void> {
  const [counted] = await club.sql<{ rank: number }>(
    `select count(*)::int as rank from ranking.scores
     where list = 'result5' and (-points, player_id) <= (-40, ${OWN_ID})`,
  );
  const { own } = await member.send<Ranking>('GET', '/rankings/result5');
  if (own?.rank !== counted?.rank) throw new Error(`The rank is ${own?.rank}, and not ${counted?.rank}`);
}

async function measure(club: Club, size: number): Promise<number[][]> {
  await club.openAccounts(size);
  await score(club);
  await club.settle();
  const { url } = await club.start();
  const [visitor, [member]] = [new Visitor(url), members(url, 1) as [Visitor]];
  const { total } = await visitor.send<{ total: number }>('GET', '/app/pace?meanSeconds=1&meanError=0');
  if (total < size) throw new Error(`Only ${total} members are listed`);

  const times = PAGES.map((): number[] => []);
  for (let round = 0; round < 2 * READS; round++) {
    await changeScores(club);
    for (const [index, { path, signedIn }] of PAGES.entries()) {
      times[index]?.push(await millisOf(() => (signedIn ? member : visitor).send('GET', path)));
    }
  }
  await checkRank(club, member);
  return times.map((all) => all.slice(READS));
}

export const lists: Benchmark = () =>
  Club.with(async (club) => {
    const runs: number[][][] = [];
    for (const size of SIZES) runs.push(await measure(club, size));
    return PAGES.map(({ name }, index): Result => {
      const [small = [], large = []] = runs.map((times) => times[index]);
      const ratio = percentile(large, 0.5) / percentile(small, 0.5);
      const figures = [small, large].map(
        (times, run) =>
          `${ms(percentile(times, 0.5))}, p99 ${ms(percentile(times, 0.99))}, at ${whole(SIZES[run] ?? 0)}`,
      );
      return {
        name,
        figures: `${figures.join('; ')} members: ${ratio.toFixed(2)}×`,
        target: `within ${TARGET_RATIO}×`,
        met: ratio <= TARGET_RATIO,
      };
    });
  });
