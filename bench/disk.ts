import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Club } from './club';
import { inNewFolder } from './folder';
import { ms, percentile, whole, type Benchmark, type Result } from './measure';
import { startServer } from './server';
import { Visitor } from './visitor';

const ANSWERS = Number(process.env['BENCH_ANSWERS'] ?? 16_000);
const PLAYERS = 16;
const ANSWERS_A_READING = 50;
const TARGET = { logMegabytes: 128, kilobytesAnAnswer: 4.5 };

function megabytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  // The server may remove a file meanwhile.
  return (
    names.reduce((sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0), 0) / 1e6
  );
}

async function newMembers(url: string): Promise<Visitor[]> {
  const players = [];
  for (let number = 1; number <= PLAYERS; number++) players.push(await new Visitor(url).join(`Player ${number}`));
  return players;
}

async function playAll(players: Visitor[], onAnswer?: (millis: number) => void): Promise<void> {
  let asked = 0;
  await Promise.all(
    players.map(async (player) => {
      while (asked++ < ANSWERS) {
        const { answering } = await player.play();
        onAnswer?.(answering);
      }
    }),
  );
}

/** The embedded database vacuums as it goes, and cannot be told not to. */
async function onEmbedded(folder: string): Promise<Result[]> {
  const [log, tables] = [join(folder, 'database', 'pg_wal'), join(folder, 'database', 'base')];
  const server = await startServer(folder);
  try {
    const players = await newMembers(server.url);
    const tablesBefore = megabytesIn(tables);
    const millis: number[] = [];
    let peak = 0;
    await playAll(players, (answering) => {
      if (millis.push(answering) % ANSWERS_A_READING === 0) peak = Math.max(peak, megabytesIn(log));
    });
    const growth = (1000 * (megabytesIn(tables) - tablesBefore)) / ANSWERS;
    return [
      {
        name: `The embedded database's log after ${whole(ANSWERS)} answers`,
        figures: `${whole(megabytesIn(log))} MB; at most ${whole(peak)} MB on the way`,
        target: `under ${TARGET.logMegabytes} MB throughout`,
        met: Math.max(peak, megabytesIn(log)) < TARGET.logMegabytes,
      },
      { name: 'The growth of its tables, with its own vacuums', figures: `${growth.toFixed(1)} kB an answer` },
      {
        name: `An answer meanwhile, with ${PLAYERS} players who never pause`,
        figures: `median ${ms(percentile(millis, 0.5))}; the slowest ${ms(percentile(millis, 1))}`,
      },
    ];
  } finally {
    await server.stop();
  }
}

/** The size of the whole database has every table, index, TOAST table and dead row. */
async function onPostgres(club: Club): Promise<Result> {
  await club.sql('alter system set autovacuum = off');
  await club.sql('select pg_reload_conf()');
  const players = await newMembers((await club.start()).url);
  async function kilobytes() {
    await club.caughtUp();
    const [row] = await club.sql<{ all: string; events: string }>(
      `select pg_database_size(current_database()) as all, pg_total_relation_size('drill.events') as events`,
    );
    return { all: Number(row?.all) / 1000, events: Number(row?.events) / 1000 };
  }
  const before = await kilobytes();
  await playAll(players);
  const after = await kilobytes();
  const [all, events] = [(after.all - before.all) / ANSWERS, (after.events - before.events) / ANSWERS];
  return {
    name: 'The growth of a PostgreSQL database that is never vacuumed',
    figures: `${all.toFixed(2)} kB an answer, of which its events and their indexes are ${events.toFixed(2)} kB`,
    target: `at most ${TARGET.kilobytesAnAnswer} kB`,
    met: all <= TARGET.kilobytesAnAnswer,
  };
}

export const disk: Benchmark = async () => [await Club.with(onPostgres), ...(await inNewFolder(onEmbedded))];
