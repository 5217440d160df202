import { explainSquare } from '@chessdrills/drills';
import { makeSquare, SquareSet } from 'chessops';
import { VECTORS } from '../../chess/test/control-helpers';
import { REASONS } from '../src/drills/count/sentences';

// prettier-ignore
const EXAMPLES = [
  ['count.covers', '4k3/8/8/8/8/8/K7/8 w', 'a1', 'The king on a2 covers a1.'],
  ['count.attacks', '8/8/8/8/8/1k3pK1/8/8 w', 'f3', 'The king on g3 attacks the pawn on f3.'],
  ['count.defends', '8/8/8/8/8/8/3pk3/K7 b', 'd2', 'The king on e2 defends the pawn on d2.'],
  ['count.coversFromBehind', '5K2/7k/8/8/8/8/R2R4/8 b', 'e2', 'The rook on a2 covers e2 from behind the rook on d2.'],
  ['count.attacksFromBehind', '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w', 'd5', 'The rook on d1 attacks the pawn on d5 from behind the queen on d2.'],
  ['count.defendsFromBehind', '1k6/8/8/4q3/5b2/8/7q/1K6 w', 'h2', 'The queen on e5 defends the queen on h2 from behind the bishop on f4.'],
  ['count.coversByXray', '8/3k4/8/8/8/8/2K5/R3q3 w', 'f1', 'The rook on a1 covers f1 by x-ray through the queen on e1.'],
  ['count.attacksByXray', '7k/3p4/8/8/3r4/8/8/3R3K w', 'd7', 'The rook on d1 attacks the pawn on d7 by x-ray through the rook on d4.'],
  ['count.defendsByXray', '8/8/4K3/8/8/8/1qQp1k2/8 b', 'd2', 'The queen on b2 defends the pawn on d2 by x-ray through the queen on c2.'],
  ['count.stuck', '8/2b5/3q4/8/1k3p1R/8/8/7K w', 'g3', 'The bishop on c7 is stuck behind the queen on d6 and the pawn on f4, which do not count here.'],
  ['count.pinned', '7R/7b/8/8/1K6/8/8/7k w', 'b1', 'The bishop on h7 is pinned by the rook on h8.'],
  ['count.staysPinned', '4k3/8/2n5/1Q2p3/B7/8/8/6K1 w', 'e5', 'The knight on c6 stays pinned by the bishop on a4, even if the queen on b5 joins in.'],
  ['count.takesPinner', '4k3/8/4r3/8/8/8/8/4R1K1 w', 'e1', 'The rook on e6 is pinned by the rook on e1, but can capture it.'],
  ['count.coversAlongPin', '4k3/8/4r3/8/8/8/8/4R1K1 w', 'e3', 'The rook on e6 is pinned by the rook on e1, but may move along the pin, so it covers e3.'],
  ['count.coversThroughPinner', '1k1r2Q1/8/8/8/8/8/6K1/8 w', 'h8', 'The rook on d8 is pinned by the queen on g8, but may move along the pin, so it covers h8 by x-ray through the queen on g8.'],
  ['count.attacksThroughPinner', '8/8/3K4/8/8/R1Q3rk/8/8 b', 'a3', 'The rook on g3 is pinned by the queen on c3 and the rook on a3, but may move along the pin, so it attacks the rook on a3 by x-ray through the queen on c3.'],
  ['count.defendsThroughPinner', '8/8/2Q1K3/8/6k1/4Q3/4q3/4B3 b', 'e1', 'The queen on e3 is pinned by the queen on e2, but may move along the pin, so it defends the bishop on e1 by x-ray through the queen on e2.'],
  ['count.releasedByPinner', '4k3/8/2n5/1Q2p3/8/8/8/6K1 w', 'e5', 'The knight on c6 is pinned by the queen on b5, but counts because the queen would give up the pin by joining in on e5.'],
  ['count.releasedByPinners', '1N6/1K4k1/Q7/8/4RNq1/6R1/4Q1Q1/6qR w', 'f3', 'The queen on g4 is pinned by the rook on g3 and the queen on g2, but counts because they would give up the pin by joining in on f3.'],
  ['count.givesCheck', '3Q4/8/8/8/8/1K6/3k4/8 b', 'd2', 'The queen on d8 gives check.'],
  ['count.givesNoCheck', '8/3q4/8/3k4/8/8/8/3K4 w', 'd5', "The queen on d7 does not count: on a king's square, only pieces that give check do."],
  ['count.inCheck', '4k3/8/3p4/1B2p3/8/8/8/6K1 b', 'e5', 'The pawn on d6 does not count: its king is in check from the bishop on b5, and a move to e5 would not stop that.'],
  ['count.inDoubleCheck', '4k3/6p1/5N2/8/8/8/8/4R1K1 b', 'f6', 'The pawn on g7 cannot move: its king is in double check from the knight on f6 and the rook on e1.'],
  ['count.takesChecker', '4k3/8/p7/1B6/8/8/8/6K1 b', 'b5', 'The pawn on a6 attacks the bishop on b5, and taking the checking piece would answer the check.'],
  ['count.takesCheckerFromBehind', 'B7/1Q6/8/3rK3/8/8/8/3k4 w', 'd5', 'The bishop on a8 attacks the rook on d5 from behind the queen on b7, and taking the checking piece would answer the check.'],
  ['count.takesCheckerByXray', '5k2/8/8/3Q4/2p5/1qK5/8/6Q1 w', 'b3', 'The queen on d5 attacks the queen on b3 by x-ray through the pawn on c4, and taking the checking piece would answer the check.'],
  ['count.takesCheckerEnPassant', '8/8/8/3pP3/4K3/8/8/7k w - d6', 'd6', 'The pawn on e5 can answer the check by capturing en passant on d6.'],
  ['count.blocksCheck', '1n2k3/8/8/1B6/8/8/8/6K1 b', 'c6', 'The knight on b8 covers c6, and the check does not stop it, as c6 lies between its king and the bishop on b5.'],
  ['count.blocksCheckFromBehind', '3Q3R/8/8/8/K7/3q2r1/7k/8 b', 'h3', 'The queen on d3 covers h3 from behind the rook on g3, and the check does not stop it, as h3 lies between its king and the rook on h8.'],
  ['count.blocksCheckByXray', '8/B6r/8/7R/8/5K1k/8/8 b', 'h4', 'The rook on h7 covers h4 by x-ray through the rook on h5, and the check does not stop it, as h4 lies between its king and the rook on h5.'],
  ['count.discoversCheck', '4B3/2K5/q1Q5/1k6/2p5/8/8/8 b', 'c4', 'The queen on c6 attacks the pawn on c4, and would take it with discovered check from the bishop on e8.'],
  ['count.noTimeToRecapture', '8/8/8/Q1N1k3/8/1p6/2b5/7K w', 'b3', 'The bishop on c2 has no time to recapture: the knight on c5 would take with discovered check from the queen on a5.'],
  ['count.coversBySkewer', '3Q4/8/8/8/8/1K6/3k4/8 b', 'd1', 'The queen on d8 covers d1 through the king on d2: it is a skewer, as the check cannot be met by a block or a capture.'],
  ['count.attacksBySkewer', '8/8/8/Q3k1r1/8/8/8/7K b', 'g5', 'The queen on a5 attacks the rook on g5 through the king on e5: it is a skewer, as the check cannot be met by a block or a capture.'],
  ['count.defendsBySkewer', '2B1Q3/8/8/8/8/2k5/8/2Q4K b', 'c8', 'The queen on c1 defends the bishop on c8 through the king on c3: it is a skewer, as the check cannot be met by a block or a capture.'],
  ['count.noSkewer', '8/8/8/3Qk1r1/8/8/8/7K b', 'g5', 'The queen on d5 is blocked by the king on e5: it is no skewer, as the check can be met by a block or a capture.'],
  ['count.blockedByEnemyKing', '1k1r2Q1/8/8/8/8/8/6K1/8 w', 'a8', 'The queen on g8 is blocked by the king on b8: an enemy king gives way only in a skewer.'],
  ['count.coversBehindKing', '7k/8/8/1Q2K3/8/8/8/8 w', 'f5', 'The queen on b5 covers f5 from behind the king on e5: by convention, a king does not block its own pieces while no enemy contests f5.'],
  ['count.attacksBehindKing', '8/1Pk2q2/8/K7/8/8/8/8 w', 'b7', 'The queen on f7 attacks the pawn on b7 from behind the king on c7: by convention, a king does not block its own pieces while no enemy contests b7.'],
  ['count.defendsBehindKing', '8/2K1b3/8/2k5/1b6/8/8/8 w', 'b4', 'The bishop on e7 defends the bishop on b4 from behind the king on c5: by convention, a king does not block its own pieces while no enemy contests b4.'],
  ['count.stuckBehindKing', '7k/8/5r2/1Q2K3/8/8/8/8 w', 'f5', 'The queen on b5 is stuck behind the king on e5: by convention, pieces count through their own king only while no enemy contests f5.'],
  ['count.coversAfterEscape', '3Q4/8/8/8/8/1K6/3k4/8 b', 'd1', 'The king on d2 must step out of check, but still covers d1 from c1, e1 or e2.'],
  ['count.attacksAfterEscape', '8/8/P1k1Q2b/8/8/8/8/3K4 b', 'a6', 'The king on c6 must step out of check, but still attacks the pawn on a6 from b5.'],
  ['count.defendsAfterEscape', '8/8/8/Q3k1r1/8/8/8/7K b', 'g5', 'The king on e5 must step out of check, but still defends the rook on g5 from f4 or f6.'],
  ['count.defendsAfterEscape', '7R/8/6pk/7p/8/8/8/6K1 b', 'h5', 'The king on h6 must step out of check, but still defends the pawn on h5 from g5.'],
  ['count.drivenAway', '7R/8/6pk/7p/5P2/8/8/6K1 b', 'h5', 'The king on h6 is in check, and has no move that keeps it next to h5.'],
  ['count.defendsDespiteDiscovery', '2b5/8/4p3/Q1N1k3/8/8/8/7K w', 'e6', 'The king on e5 defends the pawn on e6, and is the one defender that a discovered check does not stop.'],
  ['count.coversUnsafely', '7k/8/5r2/1Q2K3/8/8/8/8 w', 'f5', 'The king on e5 covers f5: a king counts even where it could not safely go.'],
  ['count.attacksUnsafely', '8/8/8/1kB5/3K4/8/8/8 w', 'c5', 'The king on b5 attacks the bishop on c5: a king counts even where it could not safely go.'],
];

describe('explaining a square', () => {
  it('gives the counts, the ideas and each piece', () => {
    expect(explainSquare('4k3/8/2n5/1B2p3/8/5N2/8/6K1 w', 'e5')).toEqual({
      square: 'e5',
      white: 1,
      black: 0,
      ideas: ['direct', 'pin'],
      pieces: [
        {
          from: 'f3',
          color: 'white',
          role: 'knight',
          counts: true,
          idea: 'direct',
          involved: [],
          reason: 'The knight on f3 attacks the pawn on e5.',
          explanations: [
            {
              code: 'count.attacks',
              slots: [
                { name: 'piece', square: 'f3', color: 'white', role: 'knight' },
                { name: 'target', square: 'e5', color: 'black', role: 'pawn' },
              ],
            },
          ],
        },
        {
          from: 'c6',
          color: 'black',
          role: 'knight',
          counts: false,
          idea: 'pin',
          involved: ['b5'],
          reason: 'The knight on c6 is pinned by the bishop on b5.',
          explanations: [
            {
              code: 'count.pinned',
              slots: [
                { name: 'piece', square: 'c6', color: 'black', role: 'knight' },
                { name: 'pinners', square: 'b5', color: 'white', role: 'bishop' },
              ],
            },
          ],
        },
      ],
    });
  });

  it('names attackers first, front to back and cheapest first', () => {
    const { pieces } = explainSquare('3r2k1/3q4/5n2/8/3P4/2P1K3/4N3/b7 w', 'd4');
    expect(pieces.map(({ from }) => from)).toEqual(['d7', 'a1', 'd8', 'c3', 'e2', 'e3']);
  });

  it.each(EXAMPLES)('%s', (code, fen, square, reason) => {
    const piece = explainSquare(fen, square).pieces.find((each) => each.reason === reason);
    expect(piece).toMatchObject({ explanations: [{ code }] });
  });

  it('has an example of every code', () => {
    expect(new Set(EXAMPLES.map(([code]) => code))).toEqual(new Set(Object.keys(REASONS)));
  });

  it('has a whole sentence for every piece on every square of real positions', () => {
    const piece = 'the (pawn|knight|bishop|rook|queen|king) on [a-h][1-8]';
    // A set of pieces that came out empty would leave a gap before a space or a stop.
    const whole = new RegExp(`^${piece}([,:]? [a-z][a-z1-8'-]*)+\\.$`, 'i');
    const faulty = VECTORS.slice(0, 200).flatMap(({ fen }) =>
      [...SquareSet.full()]
        .flatMap((square) => explainSquare(fen, makeSquare(square)).pieces)
        .filter(({ idea, involved, role, reason }) => {
          const needsOthers = idea !== 'direct' && idea !== 'check' && role !== 'king';
          return !whole.test(reason) || reason.includes('undefined') || (needsOthers && involved.length === 0);
        }),
    );
    expect(faulty).toEqual([]);
  });
});
