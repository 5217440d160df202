import { controlMap, positionFromFen, readFen, readMove } from '@chessdrills/chess';
import { PgnFileError, readGames, toGameTree, writeGame } from '@chessdrills/chess/pgn';
import {
  annotatedPgn,
  digestOf,
  drawQuestion,
  DrillError,
  drillOf,
  findPositions,
  gamesOfPlayer,
  markAgain,
  NO_PROGRESS,
  pastAnswer,
  readLine,
  readRepertoire,
  reviewGame,
  seededRandom,
  withAnswered,
} from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';
import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { damaged, damagedText, fuzz, refusedAs, slowFuzz } from '../../../test/support/fuzz';
import { BLUNDERS, fakeGame, pgnOf } from '../../../test/support/game-sites/games';
import { variationsIn } from '../../engine/src/info';
import { masterGames } from '../../chess/test/master-games';
import { STUDY } from './opening-study';
import { stockfish } from '../../engine/test/stockfish';

const FENS = readFileSync(new URL('../../chess/test/control-vectors.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).fen);
const PGNS = [masterGames(2), STUDY, `[FEN "${FENS[0]}"]\n[SetUp "1"]\n\n*\n`].map((text) => strToU8(text));
const OTHER_FORMATS = [
  ...['epd-file.epd', 'fen-list.pgn', 'games-pzstd.pgn.zst', 'utf16-with-mark.pgn', 'utf8-and-1252-one-game.pgn'],
  ...['figurines.pgn', 'long-algebraic.pgn', 'typographic-dashes.pgn', '../encodings/windows-1251-names.pgn'],
].map((name) => readFileSync(new URL(`../../chess/test/pgn/cases/${name}`, import.meta.url)));

const pgnFiles = damaged(PGNS);
const archives = damaged(
  PGNS.flatMap((pgn) => [
    gzipSync(pgn, { mtime: 0 }),
    zipSync({ 'a.pgn': pgn, 'b/c.pgn': [pgn, { level: 0 }] }, { mtime: 1e12 }),
  ]),
);

async function gamesIn(file) {
  const games = [];
  for await (const record of readGames([file])) if (record.kind === 'game') games.push(record.game);
  return games;
}

fuzz('an uploaded file of games', fc.oneof(pgnFiles, archives, damaged(OTHER_FORMATS)), async (file) => {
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
const quickEngine = { search: (search) => engine.search({ ...search, nodes: 200 }) };

const ownGames = damagedText(
  Object.values(BLUNDERS).map((blunder) => pgnOf(fakeGame('Ann', { ...blunder, startedAt: 1.7e12 }))),
);

slowFuzz("a player's own game", ownGames, async (text) => {
  const taken = await gamesOfPlayer(readGames([strToU8(text)]), { player: 'Ann' }).catch(
    refusedAs(DrillError, PgnFileError),
  );
  for (const { game, side } of taken?.games ?? []) {
    const review = await reviewGame(quickEngine, game);
    expect(digestOf(game, review, side).mistakes.length).toBeLessThanOrEqual(review.mistakes.length);
    expect((await gamesIn(strToU8(annotatedPgn(game, review)))).map(({ moves }) => moves)).toEqual([game.moves]);
  }
});

const UCI_OUTPUT = `info depth 9 multipv 1 score cp 31 nodes 900 pv e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 e1g1
info depth 9 multipv 2 score mate -3 upperbound nodes 900 pv f2f3 e7e5 g2g4 d8h4`;

fuzz("an engine's output", damagedText([UCI_OUTPUT]), async (text) => {
  for (const { score, moves } of variationsIn(positionFromFen(INITIAL_FEN), text.split('\n'))) {
    expect(Number.isInteger(score.cp ?? score.mate)).toBe(true);
    expect(readLine({ moves }).moves).toEqual(moves);
  }
});

fuzz('a FEN', damagedText(FENS), fc.constantFrom('count', 'board', 'hanging'), async (fen, drill) => {
  const reading = readFen(fen);
  if ('position' in reading) expect(controlMap(reading.position)).toHaveLength(64);
  const exercise = { drill, fen: fen || '?' };
  const { drawn: question } =
    (await drawQuestion(exercise, 'none', {
      random: seededRandom(1),
      retired: new Set(),
      engine: quickEngine,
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
