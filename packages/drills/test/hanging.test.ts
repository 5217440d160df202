import { hangingPieces, playLine, positionFromFen } from '@chessdrills/chess';
import {
  drawQuestion,
  DRILLS,
  explainExchange,
  makeHangingQuestion,
  markAgain,
  NO_PROGRESS,
  NONE_RETIRED,
  resultOf,
  seededRandom,
  withAnswered,
  withoutRetired,
} from '@chessdrills/drills';
import { makeSquare } from 'chessops';
import { stockfish } from '../../engine/test/stockfish';
import { shippedPositions } from './shipped-positions';

const CROWDED = '7k/1bnrNB2/1NBRbn2/1rRnrR2/1nbrBN2/1BNRnb2/8/K7 w - - 0 1';
/** Bxa7 seems to win a pawn, and loses the rook on d2. */
const POISONED = '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 w - - 0 1';
const FREE_KNIGHT = '6k1/pp3ppp/8/3n4/8/8/PP3PPP/3R1K2 b - - 0 1';

const [engine, shipped, { hanging }] = [stockfish(), shippedPositions('hanging'), DRILLS];
const ofKind = (wanted) => shipped.filter(({ kind }) => kind === wanted);
const checked = (startFen) => hanging.checker.check({ startFen, moves: [] }, engine, seededRandom(1));
const ask = async (exercise, sources) =>
  (await drawQuestion({ drill: 'hanging', ...exercise }, 'none', { engine, retired: NONE_RETIRED, ...sources })).drawn;

describe('the exchanges', () => {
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
  ])('asks nothing with %s', (_, fen) => {
    expect(makeHangingQuestion(fen)).toBeUndefined();
  });

  it('takes no position from a library that is too crowded to ask', async () => {
    expect(await checked(CROWDED)).toEqual([]);
    expect(explainExchange(CROWDED, 'd5')).toBeUndefined();
  });

  it('ships positions of both kinds, whose exchanges are legal and win exactly the pieces that hang', () => {
    expect(ofKind('hanging').length).toBeGreaterThan(1_500);
    expect(ofKind('nothingHanging').length).toBeGreaterThan(250);
    for (const { fen, kind } of shipped.slice(0, 300)) {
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
        expect(playLine(positionFromFen(captures[0].fen), rest).at(-1).after.board).toEqual(
          positionFromFen(captures.at(-1).fen).board,
        );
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

describe('the engine', () => {
  it('lets a library ask a piece that can be won, and never a poisoned one', async () => {
    expect(await checked(FREE_KNIGHT)).toMatchObject([
      { kind: 'hanging', payload: { engine: expect.stringContaining('Stockfish') } },
    ]);
    expect(await checked(POISONED)).toEqual([]);
  });

  it.each([
    [POISONED, 'a7', 'trap', 'Bxa7 Rxd2', /^The pawn on a7 is a trap: it seems to hang, but Bxa7 fails\. .*rook/],
    ['4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 1', 'a5', 'trap', 'Rxa5 Re1#', /is a trap.*mate/],
    ['3r2k1/5ppp/8/3n4/8/8/Q4PPP/4R1K1 w - - 0 1', 'd5', 'tactic', 'Qxd5', /does not hang by the exchange.*wins/],
  ])('makes either answer right on a player’s own %s', async (fen, square, kind, line, reason) => {
    const question = await ask({ fen });
    const rest = question.hanging.filter((other) => other !== square);
    for (const given of [rest, [...rest, square]]) {
      expect(hanging.mark(question, given)).toEqual({ error: 0 });
      expect(markAgain(resultOf({ question, given, millis: 1 }, 'id', 1)).error).toBe(0);
      const piece = hanging.explain(question, given).pieces.find((it) => it.square === square);
      expect(piece).toMatchObject({ doubt: { kind }, reason: expect.stringMatching(reason) });
      expect(piece.doubt.moves.map(({ san }) => san).join(' ')).toContain(line);
    }
  });

  it('is given no position that a game cannot reach, and an old miss on one is dropped', async () => {
    const fen = '6k1/8/8/3n4/8/8/PPPPPPPP/QQ1R1K2 w - - 0 1';
    await expect(ask({ fen }, { engine: undefined })).rejects.toMatchObject({ reason: 'UNSUITABLE_POSITION' });
    const miss = { ...makeHangingQuestion(fen), drill: 'hanging', given: [], error: 1, time: 1, millis: 1 };
    expect(withoutRetired(withAnswered(NO_PROGRESS, miss), NONE_RETIRED).retries.hanging.misses).toEqual([]);
  });

  it('checks a miss that no engine has, and an answer then clears it', async () => {
    const answered = (facts, error) => ({ ...facts, drill: 'hanging', given: [], error, time: 1, millis: 1 });
    const retry = (progress, sources) => ask({ focus: 'misses' }, { progress: async () => progress, ...sources });
    const missed = (facts) => withAnswered(NO_PROGRESS, answered(facts, 1));
    expect(await retry(missed(makeHangingQuestion(POISONED)))).toMatchObject({ doubtful: ['a7'] });

    const progress = missed(makeHangingQuestion(FREE_KNIGHT));
    const question = await retry(progress);
    expect(withAnswered(progress, answered(question, 0)).retries.hanging.misses).toEqual([]);
    expect(await retry(missed(question), { engine: undefined })).toMatchObject({ hanging: ['d5'] });
  });
});
