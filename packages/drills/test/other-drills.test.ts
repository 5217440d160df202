import { hangingPieces, positionFromFen } from '@chessdrills/chess';
import { readGames } from '@chessdrills/chess/pgn';
import {
  DRILLS,
  explainExchange,
  explainSquare,
  findPositions,
  makeBoardQuestion,
  makeHangingQuestion,
  makeResultQuestion,
  RESULTS,
  seededRandom,
} from '@chessdrills/drills';
import { makeSquare } from 'chessops';
import { parseSan } from 'chessops/san';
import { bundledGames } from './bundled-games';

const RESULT_OF = { whiteWins: 'white', drawn: 'draw', blackWins: 'black' };
const CROWDED = '7k/1bnrNB2/1NBRbn2/1rRnrR2/1nbrBN2/1BNRnb2/8/K7 w - - 0 1';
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
    for (const asked of squares) expect(explainSquare(fen, asked.square)).toMatchObject(asked);
    expect(squares.filter(({ square }) => ['g1', 'g8'].includes(square))).toEqual([]);
  });

  it('asks each quadrant whole, and by itself', () => {
    const asked = Array.from({ length: 200 }, () => makeBoardQuestion(fen, true, random).squares);
    const spans = asked.map((squares) => `${squares[0].square}-${squares.at(-1).square} ${squares.length}`);
    expect(new Set(spans)).toEqual(new Set(['a1-d4 16', 'e1-h4 15', 'a5-d8 16', 'e5-h8 15']));
  });

  it('takes a blank as zero, and refuses a square that was not asked', () => {
    const question = makeBoardQuestion(fen, false, random);
    const all = question.squares.reduce((sum, { white, black }) => sum + white + black, 0);
    expect(DRILLS.board.mark(question, { d5: { white: 2, black: 1 } })).toEqual({ error: all - 3 });
    expect(DRILLS.board.read(question, { counts: {} })).toEqual({});
    expect(DRILLS.board.read(question, { counts: { g1: { white: 0, black: 0 } } })).toBeUndefined();
  });
});

describe('hanging pieces', () => {
  it.each([
    ['4k3/8/8/4p3/8/5N2/8/6K1 b - - 0 1', 'e5', 1, 'The pawn on e5 hangs. After Nxe5, nothing can take back.'],
    [
      '4k3/8/3p4/4r3/8/5N2/8/6K1 w - - 0 1',
      'e5',
      2,
      'The rook on e5 hangs. After Nxe5 dxe5, White has won a rook for a knight.',
    ],
    [
      '4k3/8/3p4/4p3/8/5N2/8/6K1 w - - 0 1',
      'e5',
      -2,
      'The pawn on e5 does not hang. After Nxe5 dxe5, White has lost a knight for a pawn.',
    ],
    [
      '4k3/8/3p4/4b3/8/5N2/8/6K1 w - - 0 1',
      'e5',
      0,
      'The bishop on e5 does not hang. Nxe5 dxe5 is an even trade: a bishop for a knight.',
    ],
    [
      '4k3/8/2n5/1B2P3/8/8/8/6K1 w - - 0 1',
      'e5',
      0,
      'The pawn on e5 does not hang. The knight on c6 is pinned, so it cannot take.',
    ],
    [
      '8/8/4k3/4P3/3P4/8/8/6K1 w - - 0 1',
      'e5',
      0,
      'The pawn on e5 does not hang. It is defended, so the king on e6 cannot take it.',
    ],
    ['8/8/4k3/4P3/3P4/8/8/6K1 w - - 0 1', 'd4', 0, 'The pawn on d4 does not hang. Nothing attacks it.'],
    [
      '7k/8/8/8/8/1N6/1p5K/r7 w - - 0 1',
      'a1',
      -6,
      'The rook on a1 does not hang. After Nxa1 bxa1=Q, White has lost a knight for a rook, and a pawn promotes.',
    ],
  ])('explains %s on %s', (fen, square, gain, reason) => {
    expect(explainExchange(fen, square)).toMatchObject({ gain, hanging: gain > 0, reason });
  });

  it.each([
    ['a check', '4k3/8/8/1B2p3/8/5N2/8/6K1 b - - 0 1'],
    ['en passant', '4k3/8/8/3pP3/8/8/8/6K1 w - d6 0 1'],
    ['a capture that allows mate in one', '4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1'],
  ])('asks nothing with %s', (_, fen) => {
    expect(makeHangingQuestion(fen)).toBeUndefined();
  });

  it('takes no position from a library that is too crowded to ask', () => {
    const kinds = (startFen) =>
      findPositions({ startFen, moves: [], tags: {} }, seededRandom(1)).map(({ kind }) => kind);
    expect(kinds('k7/pp1r4/2b1bn2/1n3N2/r2p3R/1N3n2/2NRN1PP/7K w - - 0 1')).toContain('hanging');
    expect(kinds(CROWDED)).not.toContain('hanging');
    expect(explainExchange(CROWDED, 'd5')).toBeUndefined();
  });

  it('finds positions of both kinds, whose exchanges are legal and win exactly the pieces that hang', () => {
    expect(ofKind('hanging').length).toBeGreaterThan(300);
    expect(ofKind('nothingHanging').length).toBeGreaterThan(50);
    for (const { fen, kind } of ofKind('hanging', 'nothingHanging')) {
      const position = positionFromFen(fen);
      const pieces = [...position.board.occupied.diff(position.board.king)].map((at) =>
        explainExchange(fen, makeSquare(at)),
      );
      const hanging = pieces.filter((piece) => piece.hanging).map(({ square }) => square);
      expect(hanging).toEqual([...hangingPieces(position)].map(makeSquare));
      expect(makeHangingQuestion(fen).hanging).toEqual(hanging);
      expect(hanging.length > 0).toBe(kind === 'hanging');
      for (const { captures } of pieces.filter((piece) => piece.captures.length > 1)) {
        const rest = captures.slice(1).map(({ san }) => san);
        expect(after(captures[0].fen, rest).board).toEqual(positionFromFen(captures.at(-1).fen).board);
      }
    }
  });

  it('marks one error for each miss and each false tick, and shows those first', () => {
    const question = makeHangingQuestion('4k3/p7/8/4p2p/8/5N2/8/6KR w - - 0 1');
    const ticked = DRILLS.hanging.read(question, { hanging: ['h5', 'a7', 'a7'] });
    expect(DRILLS.hanging.mark(question, ticked)).toEqual({ error: 2 });
    expect(DRILLS.hanging.explain(question, ticked).pieces).toMatchObject([
      { square: 'e5', hanging: true, ticked: false },
      { square: 'a7', hanging: false, ticked: true },
      { square: 'h5', hanging: true, ticked: true },
    ]);
    for (const square of ['e8', 'e4']) expect(DRILLS.hanging.read(question, { hanging: [square] })).toBeUndefined();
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
