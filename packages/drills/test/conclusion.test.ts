import { positionFromFen, survey } from '@chessdrills/chess';
import { conclusionOn, DRILLS, explainSquare, ideaLevel, makeBoardQuestion, markAgain } from '@chessdrills/drills';
import { VECTORS } from '../../chess/test/control-helpers';
import { OUTCOMES } from '../src/drills/count/exchange-outcome';

const squareOf = (fen, name) => makeBoardQuestion(fen, false).squares.find(({ square }) => square === name);

describe('the exchange on a counted square', () => {
  // prettier-ignore
  const EXAMPLES = [
    ['count.exchangeWon', '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 w', 'a7', 'If White starts the exchange on a7, White comes out ahead on that square: Bxa7.'],
    ['count.exchangeLost', '8/3k4/4p3/8/8/7B/8/5K2 w', 'e6', 'If White starts the exchange on e6, Black comes out ahead on that square: Bxe6+ Kxe6.'],
    ['count.exchangeEven', '8/8/8/7k/6b1/8/K4N2/8 b', 'g4', 'If White starts the exchange on g4, it comes out even on that square: Nxg4 Kxg4.'],
    ['count.noExchange', '6BK/5q2/8/3k4/5P2/8/8/8 w', 'f4', 'Black has no legal capture on f4, so there is no exchange.'],
    ['count.exchangeInCheck', '1n2k3/8/3p4/1B2p3/8/5N2/8/6K1 b', 'e5', 'Black is in check and has the move, so White cannot start an exchange on e5 now.'],
    ['count.exchangeWon', '4k3/8/p7/1B6/4p3/5N2/8/6K1 b', 'b5', 'If Black starts the exchange on b5, Black comes out ahead on that square: axb5.'],
    ['count.noExchange', '4k3/8/p7/1B6/4p3/5N2/8/6K1 b', 'f3', 'Black has no legal capture on f3, so there is no exchange.'],
    ['count.exchangeCrowded', '7k/1bnrNB2/1NBRbn2/1rRnrR2/1nbrBN2/1BNRnb2/8/K7 w', 'd5', 'Too many pieces bear on one square here to work out the exchange on d5.'],
  ];
  const concluded = (fen, square) => conclusionOn(survey(positionFromFen(fen)), explainSquare(fen, square));

  test.each(EXAMPLES)('%s', (code, fen, square, reason) => {
    expect(concluded(fen, square)).toMatchObject({ reason, explanations: [{ code }] });
  });

  test('has an example of every code, and says nothing of an empty square', () => {
    expect(new Set(EXAMPLES.map(([code]) => code))).toEqual(new Set(Object.keys(OUTCOMES)));
    expect(concluded('8/3k4/4p3/8/8/7B/8/5K2 w', 'f5')).toEqual({ reason: '', explanations: [] });
  });
});

describe('the plain count', () => {
  const RELEASED = '4k3/8/2n5/1Q2p3/8/5N2/8/6K1 w - - 0 1';

  test.each([
    ['released pins', RELEASED, 'e5', 2, 0],
    ['checks', '1n2k3/8/3p4/1B2p3/8/5N2/8/6K1 b', 'e5', 1, 1],
    ['skewers', '8/8/8/Q3k1r1/8/8/8/7K b', 'g5', 0, 0],
    ['discovered checks', '8/8/8/Q1N1k3/8/1p6/2b5/7K w', 'b3', 1, 1],
    ['pieces behind their king', '7k/8/8/RQ2K3/8/8/8/8 w', 'f5', 1, 0],
  ])('ignores %s, and the explanation names that rule', (rule, fen, square, white, black) => {
    const asked = squareOf(fen, square);
    expect(asked.plain).toEqual({ white, black });
    const [{ reason }] = DRILLS.board.explain({ fen, squares: [asked] }, {}).solution;
    expect(reason).toContain(
      `and ${white}–${black} are accepted on ${square}: the first rests on the level 4 rule for ${rule},`,
    );
  });

  test('differs in real positions only where a level 4 idea is met', () => {
    const differing = VECTORS.flatMap(({ fen }) => makeBoardQuestion(fen, false).squares.filter(({ plain }) => plain));
    expect(differing.length).toBeGreaterThan(100);
    expect(differing.filter(({ ideas }) => ideas.every((idea) => ideaLevel(idea) < 4))).toEqual([]);
  });

  test('is accepted as a pair, and a miss is measured from the nearer count', () => {
    const question = { fen: RELEASED, squares: [{ ...squareOf(RELEASED, 'e5'), white: 3 }] };
    const errorOf = (white, black) => DRILLS.board.mark(question, { e5: { white, black } }).error;
    expect([errorOf(3, 1), errorOf(2, 0), errorOf(3, 0), errorOf(0, 0), errorOf(3, 3)]).toEqual([0, 0, 1, 2, 2]);
  });

  test('does not change the mark of a result from before it was accepted', () => {
    const question = makeBoardQuestion(RELEASED, false);
    const given = Object.fromEntries(question.squares.map((asked) => [asked.square, asked.plain ?? asked]));
    const { acceptsPlain, ...old } = { drill: 'board', fen: RELEASED, given, ...DRILLS.board.toResult(question) };
    expect(markAgain({ ...old, acceptsPlain }).error).toBe(0);
    expect(markAgain(old).error).toBeGreaterThan(0);
  });
});
