import { INITIAL_FEN } from 'chessops/fen';
import { readFileSync } from 'node:fs';
import { catalogue, table } from '../../../scripts/check-starters/catalogue';
import { limitsFrom, nameOf, ownMovesIn, readVerdicts } from '../../../scripts/check-starters/verdicts';
import { cardsIn, readRepertoire, STARTERS, withLines } from '../src';
import { preparedIn, turnAt } from '../src/drills/opening/book';
import { keysAlong } from '../src/drills/opening/line';
import { tourOf } from '../src/drills/opening/walk';

const after = (start, replies) => replies.split(', ').map((reply) => `${start} ${reply}`);

const AGAINST_E4 = [
  ...'c5 e6 c6 d5 d6 g6 Nf6 Nc6 b6'.split(' ').map((reply) => `e4 ${reply}`),
  ...after('e4 e5 Nf3', 'Nc6, Nf6, d6, f5, d5, f6, Qf6, Bc5, Nf6 Nxe5 Nc6, Nf6 Nxe5 Nxe4'),
];
const FIRST_MOVES = 'c4 Nf3 g3 f4 b3 b4 Nc3 e3 d3 c3 g4'.split(' ');
const D5_SIDELINES = after('d4 d5', 'c4, Bf4, Nf3, Nc3, e3, e4, Bg5, Nf3 Nf6 Bf4');
/** Lines that end with a move of the opponent's, which the set must answer. */
const ANSWERED = {
  italian: [...AGAINST_E4, ...after('e4 e5 Nf3 Nc6 Bc4', 'Bc5, Nf6, Be7, d6, h6, Nd4, f5')],
  'ruy-lopez': [...AGAINST_E4, ...after('e4 e5 Nf3 Nc6 Bb5', 'a6, Nf6, d6, Bc5, Nge7, Nd4, f5, Nf6 O-O Ng4')],
  'queens-gambit': [
    ...after('d4', 'e5, f5, c5, e6, d6, g6, c6, Nc6'),
    ...after('d4 d5 c4', 'e6, c6, dxc4, e5, Nc6, Nf6, Bf5'),
    ...after('d4 Nf6 c4', 'e6, g6, e5, c5, c5 d5 b5'),
  ],
  classical: [
    ...after('e4 e5', 'Qh5, Qf3, Bc4, f4, Nc3, d4, d4 exd4 c3, Qh5 Nc6 Bc4 g6 Qf3'),
    ...after('e4 e5 Nf3 Nc6', 'Bc4, Bb5, d4, Nc3, c3, Bc4 Bc5 b4'),
    ...D5_SIDELINES,
    ...FIRST_MOVES,
  ],
  'caro-kann': [
    ...after('e4 c6', 'Qh5, Qf3, Bc4, f4, Nf3, Nc3, c4, d3'),
    ...after('e4 c6 d4 d5', 'e5, Nc3, Nd2, exd5, f3'),
    ...D5_SIDELINES,
    ...FIRST_MOVES,
  ],
  najdorf: [
    ...after('e4 c5', 'Qh5, Bc4, f4, c3, Nc3, b4, d4 cxd4 c3, Nf3 d6 Bb5+'),
    ...after('d4 Nf6', 'c4, Bf4, Nf3, Bg5, Nc3, e3, f3'),
    ...FIRST_MOVES,
  ],
};

const [verdicts, limitOf] = [readVerdicts(), limitsFrom(table)];
const files = {};
for (const { id } of STARTERS) files[id] = (await catalogue.ofStarter(id)).file;

describe.each(STARTERS)('$name', ({ id, colour }) => {
  const { book, faults, cuts } = files[id];
  const ends = [...book.positions.keys()].filter((at) => book.positions[at].moves.length === 0);

  test('is legal, has one move in each position, and ends each line on that move', () => {
    expect([faults, cuts]).toEqual([[], []]);
    expect(cardsIn(book).filter((key) => preparedIn(book, key).length > 1)).toEqual([]);
    expect(ends.map((at) => book.positions[at]).filter((end) => turnAt(end) === colour)).toEqual([]);
  });

  test('answers the common replies and traps', () => {
    const keyOf = (line) => keysAlong({ startFen: INITIAL_FEN, moves: line.split(' ') }).at(-1);
    expect(ANSWERED[id].filter((line) => preparedIn(book, keyOf(line)).length === 0)).toEqual([]);
  });

  test('goes to about move 8, and is small enough to learn', () => {
    const lengths = ends.map((at) => Math.ceil(tourOf(book).walk.pathTo(at).moves.length / 2));
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(5);
    expect(lengths.filter((moves) => moves >= 7).length / lengths.length).toBeGreaterThan(0.8);
    expect(cardsIn(book).length).toBeLessThanOrEqual(330);
  });

  test('has only moves that `npm run check-starters` has passed', () => {
    expect(ownMovesIn(book).filter((move) => !(verdicts.get(nameOf(move)) < limitOf(move)))).toEqual([]);
  });
});

describe('a set that the first release stored', () => {
  const [stored] = JSON.parse(readFileSync('test/site/frozen/practice-1.json', 'utf8')).repertoires;
  const read = (pgn) => readRepertoire(new TextEncoder().encode(pgn), { colour: 'white', isOurs: true });
  const movesIn = (book) => ownMovesIn(book).map(nameOf);

  test('has today’s lines, among them every move that was learnt', async () => {
    const { book } = await catalogue.upToDate(stored);
    expect(book).toBe(files.italian.book);
    expect(movesIn(book)).toEqual(expect.arrayContaining(movesIn((await read(stored.pgn)).book)));
  });

  test('keeps the added answers, even where today’s set has another', async () => {
    const lines = ['e4 a5 d4', 'e4 e5 Nf3 d6 Bc4'].map((line) => ({ startFen: INITIAL_FEN, moves: line.split(' ') }));
    const { book, pgn } = await catalogue.upToDate({ ...stored, ...withLines(await read(stored.pgn), lines) });
    const answers = lines.map((line) => preparedIn(book, keysAlong(line).at(-2)).map(({ san }) => san));
    expect(answers).toEqual([['d4'], ['d4', 'Bc4']]);
    expect(movesIn((await read(pgn)).book).sort()).toEqual(movesIn(book).sort());
  });

  test('is left alone once its lines have been replaced', async () => {
    expect(await catalogue.upToDate({ ...stored, origin: null })).toBeUndefined();
  });
});
