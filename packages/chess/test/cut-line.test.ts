import { cutLine, playLine, positionFromFen, scoreOfMove } from '@chessdrills/chess';

// prettier-ignore
test.each([
  ['at a free capture', '5rk1/6pp/8/8/5B2/8/6PP/6K1 b', 'Rxf4 h3 h6', 'Rxf4', 3],
  ['after the recapture', '6k1/6pp/2n5/8/3R4/2P5/6PP/6K1 b', 'Nxd4 cxd4 Kf7 Kf2', 'Nxd4 cxd4', 2],
  ['where a fork has taken its prize', 'r3k3/6pp/8/3N4/8/8/6PP/6K1 w', 'Nc7+ Kd7 Nxa8 Kc6', 'Nc7+ Kd7 Nxa8', 5],
  ['before an even trade elsewhere', '5rk1/6pp/2p5/1p6/P4B2/8/6PP/6K1 b', 'Rxf4 axb5 cxb5 h3 h6', 'Rxf4', 3],
  ['only once a counter-capture is answered', '3q2k1/6pp/5n2/6B1/4N3/8/3Q2PP/6K1 b', 'Nxe4 Bxd8 Nxd2 h3 h6', 'Nxe4 Bxd8 Nxd2', 3],
  ['before the winner gives a piece back', '3r4/Bp3kpp/5pn1/8/8/8/PP1R1PPP/5K2 b', 'Rxd2 Be3 Rxb2 a3 Nf4 Bxf4 g5', 'Rxd2', 5],
  ['to nothing if it only trades', '3r2k1/6pp/8/8/8/8/4K1PP/3R4 b', 'Rxd1 Kxd1 Kf7', '', 0],
  ['to nothing if it stops before a recapture', '3r2k1/6pp/8/8/8/8/4K1PP/3R4 b', 'Rxd1', '', 0],
])('a line is cut %s', (_, fen, line, cut, gain) => {
  const found = cutLine(positionFromFen(fen), line.split(' '));
  expect([found.plies.map(({ san }) => san).join(' '), found.gain, found.mates]).toEqual([cut, gain, false]);
});

test('a line that mates is kept whole, whatever it gives up', () => {
  const found = cutLine(positionFromFen('5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w'), ['Qg8+', 'Rxg8', 'Nf7#']);
  expect(found).toMatchObject({ plies: { length: 3 }, gain: -9, mates: true });
});

test('what the move before a line took pays for part of it', () => {
  const [{ before, after }] = playLine(positionFromFen('6k1/6pp/2p5/3p4/8/2N5/6PP/6K1 w'), ['Nxd5']);
  expect([cutLine(after, ['cxd5', 'Kf2']).gain, cutLine(after, ['cxd5', 'Kf2'], before.board).gain]).toEqual([3, 2]);
});

test("a move's score is the reverse of the reply's, and counts the move itself towards mate", () => {
  const replies = [{ cp: 40 }, { mate: 2 }, { mate: -2 }, { mate: 0 }];
  expect(replies.map(scoreOfMove)).toEqual([{ cp: -40 }, { mate: -2 }, { mate: 3 }, { mate: 1 }]);
});
