import { positionFromFen, statusesOn, survey } from '@chessdrills/chess';
import {
  COUNT_KINDS,
  countShares,
  explainSquare,
  findPositions as findForEveryDrill,
  ideaLevel,
  kindsToTry,
  LEVELS,
  makeCountQuestion,
  seededRandom,
} from '@chessdrills/drills';
import { parseSquare } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { bundledGames } from './bundled-games';

const findPositions = (game, random) =>
  findForEveryDrill(game, random).filter(({ kind }) => COUNT_KINDS.includes(kind));

let games, found;

beforeAll(async () => {
  const random = seededRandom(1);
  games = await bundledGames(4);
  found = games.map((game) => findPositions(game, random));
});

/** Questions drawn as the analysis service draws them, with each square's statuses. */
function draw(mode, count) {
  const random = seededRandom(2);
  const pools = Object.fromEntries(COUNT_KINDS.map((kind) => [kind, found.flat().filter((one) => one.kind === kind)]));
  return Array.from({ length: count }, () => {
    const [kind] = kindsToTry(countShares(mode), random);
    const question = makeCountQuestion(pools[kind][Math.floor(random() * pools[kind].length)].fen, kind, random);
    const position = positionFromFen(question.fen);
    const statuses = question.squares.map(({ square }) => statusesOn(survey(position), parseSquare(square)));
    return { ...question, kind, position, statuses };
  });
}

const share = (items, test) => items.filter(test).length / items.length;
const flagged = (flag) => (question) => question.statuses.flat().some(({ flags }) => flags.includes(flag));
const isContested = ({ white, black }) => white > 0 && black > 0;

describe('finding positions', () => {
  it('keeps a few a game, of every kind, none twice', () => {
    expect(found.flat().length / games.length).toBeGreaterThan(6);
    expect(found.flat().length / games.length).toBeLessThan(8);
    expect(new Set(found.flat().map(({ kind }) => kind))).toEqual(new Set(COUNT_KINDS));
    expect(found.filter((some) => new Set(some.map(({ ply }) => ply)).size < some.length)).toEqual([]);
  });

  it('gives the position at each ply, after the opening and without its counters', () => {
    for (const [index, game] of games.slice(0, 50).entries()) {
      for (const { ply, fen } of found[index]) {
        const position = positionFromFen(game.startFen);
        for (const san of game.moves.slice(0, ply)) position.play(parseSan(position, san));
        expect(fen).toBe(`${makeFen(position.toSetup(), { epd: true })} 0 1`);
        expect(ply).toBeGreaterThanOrEqual(16);
      }
    }
  });

  it('keeps only positions that make a question, whatever the chance', () => {
    const random = seededRandom(3);
    expect(found.flat().filter(({ fen, kind }) => !makeCountQuestion(fen, kind, random))).toEqual([]);
  });

  it('gives a position without moves under every kind that it suits', () => {
    const board = '3rk3/8/2n5/1B2p3/8/5N2/8/6K1 w - -';
    expect(findPositions({ startFen: `${board} 7 31`, moves: [] }, seededRandom(4))).toEqual(
      ['direct', 'pin', 'behindKing', 'rankedDirect', 'rankedPin'].map((kind) => ({
        ply: 0,
        fen: `${board} 0 1`,
        kind,
      })),
    );
  });

  it('finds nothing in a game that never leaves the opening', () => {
    expect(findPositions({ startFen: INITIAL_FEN, moves: ['e4', 'd5', 'Nc3'] }, seededRandom(5))).toEqual([]);
  });
});

describe.each(LEVELS)('level %i', (level) => {
  it('has its idea and none higher, on three squares that are mostly contested and hold no king', () => {
    const questions = draw(level, 400);
    for (const { kind, position, squares } of questions) {
      const ideas = squares.flatMap((asked) => asked.ideas);
      expect(ideas).toContain(kind);
      expect(Math.max(...ideas.map(ideaLevel))).toBe(level);
      expect(new Set(squares.map(({ square }) => square)).size).toBe(3);
      expect(squares.filter(({ square }) => position.board.king.has(parseSquare(square)))).toEqual([]);
    }
    expect(
      share(
        questions.flatMap(({ squares }) => squares),
        isContested,
      ),
    ).toBeGreaterThan(0.55);
    const firstLevels = { XRAY: 2, PINNED: 3, IMMOBILE: 4, SKEWER: 4 };
    for (const [flag, first] of Object.entries(firstLevels))
      expect([flag, questions.some(flagged(flag))]).toEqual([flag, level >= first]);
  });
});

test('a twentieth of level 4 has a piece behind a king, on any of its squares', () => {
  const hasIdea = ({ squares }) => squares.some(({ ideas }) => ideas.includes('behindKing'));
  const measured = share(draw(4, 4000), hasIdea);
  expect(measured).toBeGreaterThan(0.04);
  expect(measured).toBeLessThan(0.06);
});

describe('ranked questions', () => {
  let questions;
  beforeAll(() => {
    questions = draw('ranked', 3000);
  });

  it('come from positions without check or en passant', () => {
    expect(questions.filter(({ position, fen }) => position.isCheck() || fen.split(' ')[3] !== '-')).toEqual([]);
  });

  it('never rest on a discovered check, a king in front or a released pin', () => {
    const isConventional =
      (position) =>
      ({ flags, counts, front, discovery }) =>
        discovery || front.intersects(position.board.king) || (counts && flags.includes('PINNED'));
    expect(questions.filter(({ position, statuses }) => statuses.flat().some(isConventional(position)))).toEqual([]);
  });

  it('have three different pairs, from 2 in all to 5 a side, one of them contested', () => {
    for (const { squares } of questions) {
      expect(new Set(squares.map(({ white, black }) => `${white} ${black}`)).size).toBe(3);
      expect(squares.every(({ white, black }) => white + black >= 2 && Math.max(white, black) <= 5)).toBe(true);
      expect(squares.some(isContested)).toBe(true);
    }
  });

  it('involve an x-ray about half the time, and a pinned piece one time in five', () => {
    expect(share(questions, flagged('XRAY'))).toBeCloseTo(0.5, 1);
    expect(Math.abs(share(questions, flagged('PINNED')) - 0.2)).toBeLessThan(0.03);
  });

  it('ask their squares in random order', () => {
    const pins = questions.filter(flagged('PINNED'));
    const shares = [0, 1, 2].map((place) => share(pins, ({ squares }) => squares[place].ideas.includes('pin')));
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(0.1);
  });

  it('make the best blind guess err by 5.5 or more', () => {
    // Errors add up over the six numbers, so the best guess for each can be found on its own.
    let error = 0;
    for (const place of [0, 1, 2]) {
      for (const color of ['white', 'black']) {
        const errorOf = (guess) =>
          questions.reduce((sum, { squares }) => sum + Math.abs(squares[place][color] - guess), 0);
        error += Math.min(...[0, 1, 2, 3, 4, 5].map(errorOf)) / questions.length;
      }
    }
    expect(error).toBeGreaterThanOrEqual(5.5);
  });

  it('carry the solution that is explained afterwards', () => {
    for (const { fen, squares } of questions.slice(0, 200)) {
      for (const asked of squares) expect(explainSquare(fen, asked.square)).toMatchObject(asked);
    }
  });
});

describe('the kinds for a mode', () => {
  it("are that mode's and no other's, so that a small library can fall back on them", () => {
    const kinds = [...LEVELS, 'ranked'].flatMap((mode) => kindsToTry(countShares(mode), seededRandom(6)));
    expect(kinds.toSorted()).toEqual(COUNT_KINDS.toSorted());
  });

  it('make no question from a position without their idea', () => {
    expect(makeCountQuestion(INITIAL_FEN, 'pin', seededRandom(7))).toBeUndefined();
  });
});
