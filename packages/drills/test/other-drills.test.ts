import { positionFromFen } from '@chessdrills/chess';
import { readGames } from '@chessdrills/chess/pgn';
import {
  DRILLS,
  explainSquare,
  findPositions,
  makeBoardQuestion,
  makeResultQuestion,
  RESULTS,
  seededRandom,
} from '@chessdrills/drills';
import { parseSan } from 'chessops/san';
import { bundledGames } from './bundled-games';

const RESULT_OF = { whiteWins: 'white', drawn: 'draw', blackWins: 'black' };
const random = seededRandom(1);
let found;
const ofKind = (...kinds) => found.filter(({ kind }) => kinds.includes(kind));

beforeAll(async () => {
  const games = await bundledGames(10);
  found = games.flatMap((game) => findPositions(game, random).map((position) => ({ ...position, game })));
});

function after(fen, moves) {
  const position = positionFromFen(fen);
  for (const san of moves) position.play(parseSan(position, san));
  return position;
}

describe('whole board', () => {
  const fen = '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1';

  it("asks every square but the kings', with the counts of count the square", () => {
    const { squares } = makeBoardQuestion(fen, false, random);
    expect(squares).toHaveLength(62);
    for (const { plain, ...asked } of squares) expect(explainSquare(fen, asked.square)).toMatchObject(asked);
    expect(squares.filter(({ square }) => ['g1', 'g8'].includes(square))).toEqual([]);
  });

  it('asks each quadrant whole, and by itself', () => {
    const asked = Array.from({ length: 200 }, () => makeBoardQuestion(fen, true, random).squares);
    const spans = asked.map((squares) => `${squares[0].square}-${squares.at(-1).square} ${squares.length}`);
    expect(new Set(spans)).toEqual(new Set(['a1-d4 16', 'e1-h4 15', 'a5-d8 16', 'e5-h8 15']));
  });

  it('takes a blank as zero, and refuses a square that was not asked', () => {
    const question = makeBoardQuestion(fen, false, random);
    const total = ({ white, black }) => white + black;
    const all = question.squares.reduce((sum, asked) => sum + Math.min(total(asked), total(asked.plain ?? asked)), 0);
    expect(DRILLS.board.mark(question, { d5: { white: 2, black: 1 } })).toEqual({ error: all - 3 });
    expect(DRILLS.board.read(question, { counts: {} })).toEqual({});
    expect(DRILLS.board.read(question, { counts: { g1: { white: 0, black: 0 } } })).toBeUndefined();
  });
});

describe('guess the result', () => {
  const questions = (distance) =>
    ofKind(...Object.keys(RESULT_OF)).map(({ game, kind }) => ({
      ...makeResultQuestion(game, RESULT_OF[kind], distance, random),
      game,
    }));

  it.each([5, 10])('leaves the side to move %i moves, between the lead-up and the ending', (distance) => {
    for (const { fen, leadUpFen, leadUp, ending, game } of questions(distance)) {
      expect(Math.ceil(ending.length / 2)).toBe(distance);
      expect(after(leadUpFen, leadUp).board).toEqual(positionFromFen(fen).board);
      expect(after(fen, ending).board).toEqual(after(game.startFen, game.moves).board);
      expect([fen, leadUpFen].map((text) => text.slice(-4))).toEqual([' 0 1', ' 0 1']);
    }
  });

  it('does not let whose move it is give the winner away', () => {
    const won = [...questions(5), ...questions(10)].filter(({ result }) => result !== 'draw');
    const toMove = won.filter(({ fen, result }) => positionFromFen(fen).turn === result);
    expect(won.length).toBeGreaterThan(400);
    expect(Math.abs(toMove.length / won.length - 0.5)).toBeLessThan(0.08);
  });

  it('gives a right winner 2 points, a right draw 1, and anything else none', () => {
    const points = RESULTS.map((result) =>
      [...RESULTS, null].map((given) => DRILLS.result.mark({ result }, given).points),
    );
    expect(points).toEqual([
      [2, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 2, 0],
    ]);
  });

  const moves = (count) => Array.from({ length: count }, (_, move) => (move % 2 ? 'Ng1 Ng8' : 'Nf3 Nf6')).join(' ');
  it.each([
    ['twenty moves', '', `${moves(20)} 1-0`, true],
    ['nineteen moves', '', `${moves(19)} 1-0`, false],
    ['no result', '', `${moves(20)} *`, false],
    ['two results', '[Result "0-1"]', `${moves(20)} 1-0`, false],
    ['a time forfeit', '[Termination "Time forfeit"]', `${moves(20)} 1-0`, false],
    ['a win on time', '[Termination "Ann won on time"]', `${moves(20)} 1-0`, false],
    [
      'a draw by timeout',
      '[Termination "Game drawn by timeout vs insufficient material"]',
      `${moves(20)} 1/2-1/2`,
      false,
    ],
    ['an abandoned game', '[Termination "Ann won - game abandoned"]', `${moves(20)} 1-0`, false],
    ['a closing comment on the clock', '', `${moves(20)} {Black forfeits on time} 1-0`, false],
    ['a resignation', '[White "Flagged"] [Termination "Flagged won by resignation"]', `${moves(20)} 1-0`, true],
  ])('%s', async (_, tags, text, suits) => {
    const kinds = [];
    for await (const { game } of readGames([new TextEncoder().encode(`${tags}\n\n${text}\n`)])) {
      kinds.push(...findPositions(game, random).map(({ kind }) => kind));
    }
    expect(kinds.some((kind) => kind in RESULT_OF)).toBe(suits);
  });
});
