// Real input, damaged at random. A reader may refuse it, but only in its own words, and what it accepts must be usable.
// `npm run fuzz` gives each reader more time, and a new seed.
import { controlMap, positionFromFen, readFen, readMove } from '@chessdrills/chess';
import { PgnFileError, readGames, toGameTree, writeGame } from '@chessdrills/chess/pgn';
import {
  drawQuestion,
  DrillError,
  drillOf,
  findPositions,
  markAgain,
  NO_PROGRESS,
  pastAnswer,
  readRepertoire,
  seededRandom,
  withAnswered,
} from '@chessdrills/drills';
import fc from 'fast-check';
import { gzipSync, strFromU8, strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { masterGames } from '../../chess/test/master-games';
import { STUDY } from './opening-study';
import { stockfish } from '../../engine/test/stockfish';

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const RUNS = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: 1_000 * seconds } : { numRuns: 300, seed: 10 };
const fuzz = (name, ...property) =>
  test(name, () => fc.assert(fc.asyncProperty(...property), RUNS), 60_000 + 2_000 * seconds);

const FENS = readFileSync(new URL('../../chess/test/control-vectors.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).fen);
const PGNS = [masterGames(2), STUDY, `[FEN "${FENS[0]}"]\n[SetUp "1"]\n\n*\n`].map((text) => strToU8(text));
const TOKENS = [
  ...'(){}[]"\\;%$\n\r\0/ -=+#xKkQqPp18',
  '--',
  'O-O',
  '1-0',
  '[FEN "',
  '[Variant "',
  '\uFEFF',
  '♞',
  '$999',
  '9'.repeat(30),
];

const splice = fc.tuple(
  fc.nat(),
  fc.nat(6),
  fc.oneof(
    fc.constantFrom(...TOKENS).map((token) => strToU8(token)),
    fc.uint8Array({ maxLength: 4 }),
  ),
);
const damaged = (originals) =>
  fc.tuple(fc.constantFrom(...originals), fc.array(splice, { maxLength: 4 })).map(([original, splices]) =>
    splices.reduce((bytes, [place, cut, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }, original),
  );
const damagedText = (texts) => damaged(texts.map((text) => strToU8(text))).map((bytes) => strFromU8(bytes));

const pgnFiles = damaged(PGNS);
const archives = damaged(
  PGNS.flatMap((pgn) => [
    gzipSync(pgn, { mtime: 0 }),
    zipSync({ 'a.pgn': pgn, 'b/c.pgn': [pgn, { level: 0 }] }, { mtime: 1e12 }),
  ]),
);

/** Rethrows any error but the reader's own, which must have a message. */
const refusedAs = (kind) => (error) => {
  if (!(error instanceof kind)) throw error;
  expect(error.message).toMatch(/\w+ \w+/);
};

async function gamesIn(file) {
  const games = [];
  for await (const record of readGames([file])) if (record.kind === 'game') games.push(record.game);
  return games;
}

fuzz('an uploaded file of games', fc.oneof(pgnFiles, archives), async (file) => {
  for (const game of (await gamesIn(file).catch(refusedAs(PgnFileError))) ?? []) {
    toGameTree(game);
    for (const { fen } of findPositions(game, seededRandom(1))) expect(readFen(fen)).not.toHaveProperty('error');
    expect((await gamesIn(strToU8(writeGame(game)))).map(({ moves }) => moves)).toEqual([game.moves]);
  }
});

fuzz('an uploaded repertoire', fc.oneof(pgnFiles, archives), async (file) => {
  const read = await readRepertoire(file, { colour: 'white' }).catch(refusedAs(DrillError));
  if (!read) return;
  const again = await readRepertoire(strToU8(read.pgn), { colour: 'white', isOurs: true });
  expect(again.book.positions.map(({ key }) => key)).toEqual(read.book.positions.map(({ key }) => key));
});

const engine = stockfish();

fuzz('a FEN', damagedText(FENS), fc.constantFrom('count', 'board', 'hanging'), async (fen, drill) => {
  const reading = readFen(fen);
  if ('position' in reading) expect(controlMap(reading.position)).toHaveLength(64);
  const exercise = { drill, fen: fen || '?' };
  const { drawn: question } =
    (await drawQuestion(exercise, 'none', {
      random: seededRandom(1),
      retired: new Set(),
      engine: { search: (search) => engine.search({ ...search, nodes: 200 }) },
    }).catch(refusedAs(DrillError))) ?? {};
  if (question) expect(drillOf(question).explain(question, drillOf(question).blank)).toBeDefined();
});

const moves = damagedText(['e4', 'Nbd7', 'exd8=Q+', 'O-O-O', 'g1f3', 'Ng1-f3', '♘f3', '12... Rxe1#', 'e7e8q']);

fuzz('a move', fc.constantFrom(...FENS), moves, async (fen, text) => {
  const position = positionFromFen(fen);
  const reading = readMove(position, text);
  if ('error' in reading) expect(reading.error).toMatch(/\w+ \w+/);
  else expect(position.isLegal(reading.move)).toBe(true);
});

const square = fc.stringMatching(/^[a-h][1-8]$/);
const facts = fc.oneof(
  fc.uniqueArray(square, { minLength: 3, maxLength: 3 }).map((asked) => ({
    drill: 'count',
    asked,
    given: Object.fromEntries(asked.map((name) => [name, { white: 16, black: 0 }])),
  })),
  fc.record({ drill: fc.constant('hanging'), given: fc.array(square) }),
  fc.record({ drill: fc.constant('opening'), prepared: fc.array(moves, { minLength: 1, maxLength: 2 }), given: moves }),
);

fuzz('an uploaded result', damagedText(FENS), facts, async (fen, asked) => {
  const answered = markAgain({ ...asked, fen, time: 0, millis: 0 });
  if (!answered) return;
  expect(withAnswered(NO_PROGRESS, answered).answers).toEqual({ [asked.drill]: 1 });
  expect(JSON.stringify(pastAnswer(NO_PROGRESS, answered))).toMatch(/^[^\\]+$/);
});
