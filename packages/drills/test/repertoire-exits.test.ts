import { allMoves, positionFromFen } from '@chessdrills/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import {
  Cards,
  chooseQuestion,
  exitOfGame,
  exitsOfGames,
  lineForAnswer,
  namedLinesIn,
  OpeningNames,
  readLine,
  readRepertoire,
  splitAdded,
  suggestMoves,
  withLines,
} from '../src';
import { findExit } from '../src/drills/opening/exits/find-exit';
import { endOf, keysAlong } from '../src/drills/opening/line';

const names = new OpeningNames(namedLinesIn(readFileSync('data/openings.tsv', 'utf8')));
const ITALIAN = '1. e4 e5 (1... c5) 2. Nf3 Nc6 3. Bc4 Bc5 4. c3';
const lineOf = (text) => ({ startFen: INITIAL_FEN, moves: text.split(' ').filter(Boolean) });
const game = (text, side = 'white', id = text) => ({ id, side, ...lineOf(text) });
const refused = (reason) => expect.objectContaining({ reason });

async function study(text, colour = 'white', id = text) {
  const { book, pgn } = await readRepertoire(new TextEncoder().encode(text), { colour, isOurs: true });
  return { id, name: id, origin: null, isPrivate: false, book, pgn };
}

describe("a game's exit", () => {
  test.each([
    ['e4 e5 Bc4 Nf6', { kind: 'forgotten', ply: 3, moves: ['e4', 'e5'], played: 'Bc4', prepared: ['Nf3'] }],
    ['d4', { kind: 'forgotten', ply: 1, moves: [] }],
    ['e4 e5 Nf3 d6 d4', { kind: 'unanswered', ply: 4, played: 'd4', prepared: [] }],
    ['e4 c5 Nf3', { kind: 'unanswered', ply: 2 }],
    ['e4 e6', { kind: 'unanswered', ply: 2, played: undefined }],
    ['e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3', { kind: 'ended', ply: 8, played: 'd3' }],
    // These come back by another order of moves.
    ['e4 e5 Bc4 Nc6 Nf3 Bc5 d3', { kind: 'forgotten', ply: 7, prepared: ['c3'] }],
    ['e4 Nc6 Nf3 e5 Bc4 h6', { kind: 'unanswered', ply: 6 }],
  ])('%s', async (moves, expected) => {
    expect(findExit([await study(ITALIAN)], game(moves))).toMatchObject(expected);
  });

  test('there is none without a repertoire of the colour, or for a game that stays in or never enters', async () => {
    const studies = [await study(ITALIAN)];
    expect(exitOfGame(studies, game('e4 e5', 'black'), names)).toEqual({ state: 'noRepertoire', side: 'black' });
    expect(findExit(studies, game('e4 e5 Nf3'))).toBe('neverLeft');
    expect(findExit(studies, { ...game('Kd2'), startFen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' })).toBe('neverEntered');
  });

  test('every repertoire of the colour counts, and an answer goes to one that answers other moves there', async () => {
    const studies = [await study('1. e4', 'white', 'short'), await study(ITALIAN), await study('1. d4 d5 2. c4')];
    expect(findExit(studies, game('d4 d5 Bf4'))).toMatchObject({ kind: 'forgotten', prepared: ['c4'] });
    expect(findExit(studies, game('c4'))).toMatchObject({ prepared: ['e4', 'd4'] });
    expect(findExit(studies, game('e4 d5'))).toMatchObject({ kind: 'unanswered', study: { id: ITALIAN } });
  });
});

test('exits are grouped by position, the commonest first', async () => {
  const games = ['d4', 'e4 Nc6 Nf3 e5 Bc4 h6 d4', 'e4 e5 Nf3 Nc6 Bc4 h6 O-O', 'e4 e5 Nf3 Nc6 Bc4 h6 O-O a6'];
  const all = [...games.map((moves) => game(moves)), game('e4', 'black')];
  expect(await exitsOfGames([await study(ITALIAN)], all, names)).toMatchObject({
    games: 5,
    forgotten: 1,
    unanswered: 3,
    ended: 0,
    withoutRepertoire: [{ side: 'black', games: 1 }],
    exits: [
      {
        games: 3,
        gameId: games[1],
        openingName: expect.stringContaining('Italian'),
        played: [
          { move: 'O-O', games: 2 },
          { move: 'd4', games: 1 },
        ],
      },
      { games: 1, kind: 'forgotten' },
    ],
  });
});

/** Few choices, and knights that can go back, so that lines meet and repeat. */
const anyLine = (most) =>
  fc.array(fc.nat(2), { minLength: 2, maxLength: most }).map((choices) => {
    const position = positionFromFen(INITIAL_FEN);
    const isTame = (san) => /^(N[cf][36]|N[bg][18]|[ah][36])$/.test(san);
    return choices.map((choice) => {
      const tame = allMoves(position).filter((move) => isTame(makeSan(position, move)));
      const [move, before] = [tame[choice % tame.length], position.clone()];
      position.play(move);
      return makeSan(before, move);
    });
  });

test('an exit is the last move out of the lines, and an added answer moves it on and survives the PGN', async () => {
  const kinds = new Set();
  const property = fc.asyncProperty(
    fc.array(anyLine(6), { minLength: 1, maxLength: 5 }),
    anyLine(10),
    fc.constantFrom('white', 'black'),
    async (lines, moves, side) => {
      const own = await study(lines.map((line) => `[Event "?"]\n\n${line.join(' ')} *\n\n`).join(''), side);
      const played = game(moves.join(' '), side);
      const isOwnTurn = (ply) => ply % 2 === Number(side === 'black');
      const known = lines.flatMap((line) =>
        keysAlong(lineOf(line.join(' '))).filter((_, ply) => !isOwnTurn(ply) || ply < line.length),
      );
      const last = keysAlong(played).findLastIndex((key) => known.includes(key));
      const exit = findExit([own], played);
      if (last === moves.length) return expect(exit).toBe('neverLeft');
      kinds.add(exit.kind);
      expect([exit.ply, exit.kind === 'forgotten']).toEqual([last + 1, isOwnTurn(last)]);
      expect([endOf(exit).turn, exit.prepared.includes(exit.played)]).toEqual([side, false]);
      if (exit.kind === 'forgotten' || !exit.played) return undefined;

      const line = lineForAnswer(own.book, { ...exit, moves: [...exit.moves, exit.played] });
      const grown = withLines(own, [line]);
      expect(findExit([{ ...own, ...grown }], played).ply ?? Infinity).toBeGreaterThan(exit.ply + 1);
      expect(withLines(grown, [line])).toEqual(grown);
      const again = await study(grown.pgn, side);
      expect(splitAdded(again.pgn)).toEqual({ original: own.pgn, added: [line] });
      const movesOf = ({ positions }) =>
        Object.fromEntries(positions.map((at) => [at.key, at.moves.map(({ san, to }) => [san, positions[to].key])]));
      return expect(movesOf(grown.book)).toEqual(movesOf(again.book));
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 120 });
  expect(kinds.size).toBe(3);
});

describe('an added answer', () => {
  test("takes the repertoire's own way there, and is private even in a starter set", async () => {
    const own = await study(ITALIAN);
    const line = lineForAnswer(own.book, readLine(lineOf('e4 e5 Bc4 Nc6 Nf3 Nf6 d2d3')));
    expect(line).toEqual(lineOf('e4 e5 Nf3 Nc6 Bc4 Nf6 d3'));
    const grown = withLines(own, [line]);
    for (const { book } of [grown, await study(grown.pgn)]) {
      const ask = (from) => chooseQuestion({ studies: [{ ...own, book }], cards: new Cards(), now: 0, from });
      expect(ask(keysAlong(line).at(-2))).toMatchObject({ prepared: ['d3'], occasion: 'new', isPrivate: true });
      expect(ask(keysAlong(line).at(-4))).toMatchObject({ prepared: ['Bc4'], isPrivate: false });
    }
  });

  test('keeps the start of a chapter that begins from a position', async () => {
    const startFen = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 9';
    const own = await study(`[FEN "${startFen}"]\n\n9. Kd2 Kd7 10. Kd3`);
    const line = lineForAnswer(own.book, { startFen, moves: ['Kd2', 'Ke7', 'Ke3'] });
    expect(splitAdded((await study(withLines(own, [line]).pgn)).pgn).added).toEqual([line]);
  });

  test.each([
    ['e4 e5 Nf3 Nc6 Bb5', 'ALREADY_ANSWERED'],
    ['d4 d5 c4', 'NOT_IN_REPERTOIRE'],
    ['e4 e5 Nf3 d6', 'NOT_IN_REPERTOIRE'],
    ['e4', 'NOT_IN_REPERTOIRE'],
    ['e4 e6 Ke3', 'ILLEGAL_MOVE'],
  ])('%s is refused', async (moves, reason) => {
    const { book } = await study(ITALIAN);
    expect(() => lineForAnswer(book, readLine(lineOf(moves)))).toThrow(refused(reason));
  });

  test('is refused once the repertoire is full', async () => {
    const own = await study(ITALIAN);
    const full = { ...own, book: { ...own.book, chapters: Array(500).fill('Added answers') } };
    expect(() => withLines(full, [lineOf('e4 e6 d4')])).toThrow(refused('REPERTOIRE_TOO_LARGE'));
    expect(withLines(full, [lineOf('e4 e5 Nf3')]).pgn).toBe(own.pgn);
  });

  test('has the moves of masters to go by, even while the engine is down', async () => {
    const down = { search: () => Promise.reject(new Error('Down')) };
    const { engineMove, masters } = await suggestMoves(down, names, keysAlong(lineOf('Nf3 e5 e4 d6')).at(-1));
    expect([engineMove, masters[0]]).toEqual([undefined, { move: 'd4', name: expect.stringContaining('Philidor') }]);
    await expect(suggestMoves(down, names, 'none')).rejects.toEqual(refused('INVALID_FEN'));
  });
});
