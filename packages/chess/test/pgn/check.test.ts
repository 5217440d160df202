import { checkAlone, checkGames, notesOn, PgnFileError, readGames } from '@chessdrills/chess/pgn';
import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { BUNDLED_ZIP } from '../master-games';
import { bytesOf } from './read';

/** All that `pgn check` prints follows from this. */
async function reportOf(findings) {
  const report = { records: 0, games: 0, plies: 0, lastLine: undefined, notes: [], error: undefined };
  try {
    for await (const found of findings) {
      for (const count of ['records', 'games', 'plies']) report[count] += found[count];
      report.lastLine = found.lastLine ?? report.lastLine;
      report.notes.push(...found.notes);
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
    report.error = error.message;
  }
  return report;
}

async function* oneByOne(bytes, limits) {
  for await (const found of readGames([bytes], { limits })) {
    const { kind, game, line } = found;
    const notes = notesOn(found).map((note) => ({ kind, note }));
    yield { records: 1, games: game ? 1 : 0, plies: game?.plies ?? 0, lastLine: line, notes };
  }
}

const met = { alone: 0, goesOn: 0 };

async function expectSame(bytes, sectionCharacters, limits?) {
  let offers = 0;
  const helper = {
    offer(section, limits) {
      if (++offers % 3 === 0) return undefined;
      const findings = checkAlone(section, limits);
      met[findings ? 'alone' : 'goesOn']++;
      return Promise.resolve(findings);
    },
  };
  const expected = await reportOf(oneByOne(bytes, limits));
  for (const given of [helper, undefined]) {
    expect(await reportOf(checkGames([bytes], { sectionCharacters, limits }, given))).toEqual(expected);
  }
  return expected;
}

const EVENT = '\n[Event "x"]\n';
const FRAGMENTS = '[Site "y"]|[White "open|{|}|(|)|;|%|>|\n|\n\n|\r| 1. e4 | e5 |2. Nf3 |Ke3 |--|1-0|*|see e4|é|[/pgn]';
const FEN = '\n4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n';
const soup = fc.string({
  unit: fc.constantFrom(...FRAGMENTS.split('|'), FEN, ...Array(5).fill(EVENT)),
  maxLength: 80,
  size: 'max',
});

test('a check in sections finds what the reader does, wherever they are cut', async () => {
  const limits = fc.constantFrom(undefined, undefined, { gameCharacters: 30 }, { gameCharacters: 8 });
  await fc.assert(
    fc.asyncProperty(soup, soup, fc.integer({ min: 1, max: 60 }), limits, async (first, second, size, limits) => {
      await expectSame(bytesOf(first), size, limits);
      await expectSame(zipSync({ 'a.pgn': bytesOf(first), 'b.pgn': bytesOf(second) }), size, limits);
    }),
    { seed: 1862, numRuns: 400 },
  );
  expect(Math.min(met.alone, met.goesOn)).toBeGreaterThan(200);
});

test('the same holds for the odd files, each alone and all joined', async () => {
  const folder = new URL('cases/', import.meta.url);
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));
  for (const bytes of files) await expectSame(bytes, 40);
  const texts = files.filter((bytes) => !bytes.includes(0));
  expect((await expectSame(gzipSync(Buffer.concat(texts)), 100)).games).toBeGreaterThan(20);
});

test('the games before a fault of the whole file are counted', async () => {
  const { games, error } = await expectSame(BUNDLED_ZIP.subarray(0, 70_000), 5_000);
  expect([games > 100, error]).toEqual([true, 'The zip archive is truncated']);
});
