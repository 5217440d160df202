import type { GameHeadings, Library, Upload } from '@chessdrills/contracts/http';
import { countShares } from '@chessdrills/drills';
import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inNewFolder } from './folder';
import { LIBRARY, millisOf, ms, percentile, type Benchmark, type Result } from './measure';
import { check } from './pgn';
import { startServer, type Server } from './server';
import { PASSWORD, Visitor } from './visitor';

const TARGET = { checkRatio: 10, growthMb: 300, answerRatio: 10, drawRatio: 2, searchSeconds: 15 };
const THINKING_MILLIS = 50;

/** Plays ranked questions for as long as told to, and returns how long each answer took. */
async function drill(player: Visitor, goesOn: (answered: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) times.push((await player.play(THINKING_MILLIS)).answering);
  return times;
}

export async function importFile(operator: Visitor): Promise<Library> {
  const bytes = readFileSync(LIBRARY);
  const begun = await operator.send<Upload>('POST', '/admin/libraries', { name: 'Large', fileBytes: bytes.length });
  const path = `/admin/libraries/${begun.id}`;
  for (let part = 0, size = begun.partBytes; part * size < bytes.length; part++) {
    await operator.send('PUT', `${path}/parts/${part}`, bytes.subarray(part * size, (part + 1) * size));
  }
  for (; ; await setTimeout(500)) {
    const library = await operator.send<Library>('GET', path);
    if (library.failure) throw new Error(library.failure.cause);
    if (library.state === 'ready') return library;
  }
}

/** The median time of the draw that fills drill's stock, from each library in turn. */
async function drawTimes({ clients }: Server, operator: Visitor, ids: string[]): Promise<number[]> {
  const times = ids.map((): number[] => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, id] of ids.entries()) {
      for (const other of ids) {
        await operator.send('PATCH', `/admin/libraries/${other}`, { ranked: other === id, evenIfLast: true });
      }
      for (let draws = 0; draws < 20; draws++) {
        times[index]?.push(
          await millisOf(() =>
            clients.analysis.drawPositions({ shares: countShares('ranked'), ranked: true, count: 64 }),
          ),
        );
      }
    }
  }
  return times.map((values) => percentile(values, 0.5));
}

/** Does long work while a member plays. */
async function whilePlaying<T>(player: Visitor, work: () => Promise<T>) {
  const start = performance.now();
  let seconds = 0;
  const [result, answers] = await Promise.all([
    work().finally(() => (seconds = (performance.now() - start) / 1000)),
    drill(player, () => seconds === 0),
  ]);
  return { result, answers, seconds };
}

function answersDuring(work: string, answers: number[], idle: number): Result {
  const busy = percentile(answers, 0.95);
  return {
    name: `Answer p95 during ${work}`,
    figures: `${ms(busy)} over ${answers.length} answers, the slowest ${ms(percentile(answers, 1))}; idle ${ms(idle)}: ${(busy / idle).toFixed(1)}×`,
    target: `within ${TARGET.answerRatio}×`,
    met: busy <= idle * TARGET.answerRatio,
  };
}

async function backUp(folder: string): Promise<number> {
  const file = join(folder, 'site.backup');
  await promisify(execFile)(process.execPath, ['dist/cli/chessdrills.js', 'backup', file, '--data', folder], {
    env: {},
  });
  return statSync(file).size;
}

async function measure(server: Server, folder: string, checkSeconds: number): Promise<Result[]> {
  const [operator, player] = [new Visitor(server.url), new Visitor(server.url)];
  const token = server.operatorToken;
  await operator.send('POST', '/accounts/operator', { username: 'Arbiter', password: PASSWORD, token });
  await player.join('Driller');
  await drill(player, (answered) => answered < 100);
  const idle = percentile(await drill(player, (answered) => answered < 200), 0.95);

  const before = server.megabytes.splice(0).at(-1) ?? NaN;
  const { result: library, answers, seconds } = await whilePlaying(player, () => importFile(operator));
  const growth = percentile(server.megabytes, 1) - before;
  const backup = await whilePlaying(player, () => backUp(folder));

  const [bundled = NaN, large = NaN] = await drawTimes(server, operator, ['bundled', library.id]);
  const search = (query: string) => operator.send<GameHeadings>('GET', `/admin/libraries/${library.id}/games?${query}`);
  const common = await millisOf(() => search('player=Karpov'));
  const absent = await millisOf(async () => {
    for (let token: string | null = ''; token !== null;) {
      token = (await search(`player=Nobodyatall&pageToken=${token}`)).nextPageToken;
    }
  });

  return [
    {
      name: `Import of ${basename(LIBRARY)}, beside its check on one core`,
      figures: `${seconds.toFixed(1)} s; the check ${checkSeconds.toFixed(1)} s: ${(seconds / checkSeconds).toFixed(1)}×`,
      target: `within ${TARGET.checkRatio}×`,
      met: seconds <= checkSeconds * TARGET.checkRatio,
    },
    {
      name: `Import of ${basename(LIBRARY)}, the server's growth`,
      figures: `${library.games} games, ${library.duplicates} duplicates and ${library.skipped} skipped in ${seconds.toFixed(0)} s; grew by ${growth.toFixed(0)} MB from ${before.toFixed(0)} MB`,
      target: `under ${TARGET.growthMb} MB`,
      met: growth < TARGET.growthMb,
    },
    answersDuring('the import', answers, idle),
    {
      name: 'A backup of that site while it serves',
      figures: `${(backup.result / 1e6).toFixed(0)} MB, written and read back in ${backup.seconds.toFixed(0)} s`,
    },
    answersDuring('the backup', backup.answers, idle),
    {
      name: 'Drawing 64 questions from the imported library',
      figures: `${ms(large)}; from the bundled one ${ms(bundled)}: ${(large / bundled).toFixed(2)}×`,
      target: `at most ${TARGET.drawRatio}×`,
      met: large <= bundled * TARGET.drawRatio,
    },
    {
      name: 'Searching the imported library',
      figures: `a common name ${ms(common)}; a name that is in no game ${ms(absent)}`,
      target: `all of it within ${TARGET.searchSeconds} s`,
      met: absent < TARGET.searchSeconds * 1000,
    },
  ];
}

export const library: Benchmark = () =>
  inNewFolder(async (folder) => {
    const checkSeconds = percentile(
      [1, 2, 3].map(() => check('--one-core').elapsed),
      0.5,
    );
    // A first start imports the bundled games, and the memory left from that would hide some of the growth.
    await (await startServer(folder)).stop();
    const server = await startServer(folder);
    return await measure(server, folder, checkSeconds).finally(() => server.stop());
  });
