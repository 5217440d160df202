import { explainRefutation, explainSound, explainThreat } from '@chessdrills/drills';
import { INITIAL_FEN } from 'chessops/fen';
import { compareLines } from '../src/judging/judgement';

const moves = (line) => line.split(' ').filter(Boolean);

// prettier-ignore
test.each([
  ['a piece moved to an attacked square', '5rk1/6pp/8/8/8/8/6PP/2B3K1 w', 'Bf4', 'Rxf4 h3 h6', 'hanging', 'Bf4 puts the bishop where the rook on f8 can take it. Nothing defends the bishop. After Rxf4, Black has won a bishop.'],
  ['a capture of a defended pawn', '6k1/6pp/2p5/3p4/8/2N5/6PP/6K1 w', 'Nxd5', 'cxd5 Kf2 Kf7', 'hanging', 'Nxd5 takes the pawn on d5, which is defended by the pawn on c6. After cxd5, Black has won a knight for a pawn.'],
  ['an only defender that leaves', '6k1/6pp/2n5/4p3/8/5N2/6PP/6K1 b', 'Nb4', 'Nxe5 Kf8 Kf2', 'hanging', 'The knight on c6 was the only defender of the pawn on e5, and Nb4 moves it away. After Nxe5, White has won a pawn.'],
  ['a defender that is cut off', '3r1bk1/6pp/8/3p4/8/2N5/6PP/6K1 b', 'Bd6', 'Nxd5 Kf7 Kf2', 'hanging', 'Bd6 cuts the rook on d8 off from the pawn on d5, which it was defending. Nothing defends the pawn. After Nxd5, White has won a pawn.'],
  ['a line that is opened', '6k1/1b4pp/8/3p4/8/5B2/7P/6K1 b', 'd4', 'Bxb7 Kf7 Kf2', 'hanging', 'd4 opens the line from the bishop on f3 to the bishop on b7. Nothing defends the bishop. After Bxb7, White has won a bishop.'],
  ['an attack that is ignored', '5k2/6pp/p7/1p6/2B5/8/P5PP/6K1 w', 'a3', 'bxc4 Kf2 Ke7', 'hanging', 'The bishop on c4 was already attacked by the pawn on b5, and a3 leaves it there. Nothing defends the bishop. After bxc4, Black has won a bishop.'],
  ['a cheaper attacker', '6k1/6pp/2n5/8/8/2P5/6PP/3R2K1 w', 'Rd4', 'Nxd4 cxd4 Kf7 Kf2', 'miscount', 'Rd4 puts the rook where the knight on c6 can take it. The rook is defended, but it is worth more than a knight. After Nxd4 cxd4, Black has won a rook for a knight.'],
  ['two attackers against one defender', '3r2k1/6pp/2n5/8/8/3P1N2/6PP/6K1 w', 'd4', 'Nxd4 Nxd4 Rxd4 Kf2 Kf7', 'miscount', 'd4 puts the pawn where the knight on c6 can take it. On d4, Black has a knight and a rook against a knight. After Nxd4 Nxd4 Rxd4, Black has won a pawn.'],
  ['a knight fork', '4k3/r5pp/8/3N4/8/8/6PP/6K1 b', 'Ra8', 'Nc7+ Kd7 Nxa8 Kc6', 'fork', 'Ra8 walks into a fork. Nc7+ forks the king on e8 and the rook on a8. After Nc7+ Kd7 Nxa8, White has won a rook.'],
  ['a check and an undefended piece', '4k3/1b4pp/8/8/8/8/6PP/3Q2K1 b', 'Be4', 'Qa4+ Kf7 Qxe4 h6', 'fork', 'Be4 walks into a fork. Qa4+ checks the king and attacks the bishop on e4, which is undefended. After Qa4+ Kf7 Qxe4, White has won a bishop.'],
  ['a fork with a mate threat', '5rk1/n4ppp/8/8/8/3B4/4Q1PP/6K1 b', 'Nc6', 'Qe4 g6 Qxc6 Kg7', 'fork', 'Nc6 walks into a fork. Qe4 attacks the knight on c6 and threatens Qxh7# at the same time. After Qe4 g6 Qxc6, White has won a knight.'],
  ['a pin that wins the piece', '4k3/3p2pp/8/q7/8/8/6PP/1R3K2 b', 'Qe5', 'Re1 Qxe1+ Kxe1 Ke7', 'pin', 'Qe5 lines up the queen on e5 with the king on e8. Re1 pins the queen on e5 to the king on e8. After Re1 Qxe1+ Kxe1, White has won a queen for a rook.'],
  ['an attack on a pinned piece', '4k3/6pp/3p4/4n3/8/8/5PPP/4R1K1 b', 'h6', 'f4 Kd7 fxe5 dxe5 Rxe5 Kd6', 'pin', 'f4 attacks the knight on e5, which the rook on e1 pins to the king on e8. After f4 Kd7 fxe5 dxe5 Rxe5, White has won a knight.'],
  ['a pinned defender', '6k1/6pp/8/3n4/8/8/5Q1P/6RK b', 'Nf6', 'Qxf6 h6', 'pin', 'The pawn on g7 cannot answer Qxf6 with a capture, as the rook on g1 pins it to its king. After Qxf6, White has won a knight.'],
  ['a pinned piece that moves', '3q2k1/6pp/5n2/6B1/8/8/6PP/6K1 b', 'Nd5', 'Bxd8 Kf7', 'pin hanging', 'The knight on f6 was pinned, and Nd5 exposes the queen on d8 to the bishop on g5. Nothing defends the queen. After Bxd8, White has won a queen.'],
  ['a skewer', 'r7/8/8/4k3/8/8/6PP/3B2K1 b', 'Kd5', 'Bf3+ Kd4 Bxa8 Ke3', 'skewer', 'Kd5 lines up the king on d5 with the rook on a8. Bf3+ is a skewer: when the king on d5 steps aside, the rook on a8 falls. After Bf3+ Kd4 Bxa8, White has won a rook.'],
  ['a discovered attack', '6k1/6pp/8/8/3q4/3B4/6PP/3R3K b', 'Qd5', 'Bxh7+ Kxh7 Rxd5 Kg6', 'discovery', 'Qd5 puts the queen in line with the rook on d1. Bxh7+ gives check and uncovers the rook on d1, which attacks the queen on d5. After Bxh7+ Kxh7 Rxd5, White has won a queen and a pawn for a bishop.'],
  ['a discovered check', '4k3/q5pp/8/8/4N3/8/6PP/4R2K b', 'Qb7', 'Nc5+ Kf7 Nxb7 Kg6', 'discovery', 'The queen on a7 was guarding c5, and Qb7 moves it away. Nc5+ uncovers a check from the rook on e1, and attacks the queen on b7. After Nc5+ Kf7 Nxb7, White has won a queen.'],
  ['a trapped piece', '2k5/ppp5/8/8/8/4B3/6PP/6K1 w', 'Bxa7', 'b6 Kf2 Kb7 Bxb6 cxb6 Ke3', 'trapped', 'The combination begins with b6 Kf2. Kb7 traps the bishop on a7, which has no safe square. After b6 Kf2 Kb7 Bxb6 cxb6, Black has won a bishop for two pawns.'],
  ['a defender that is removed', '6k1/6pp/5n2/3b2B1/8/8/6PP/3R2K1 b', 'h6', 'Bxf6 gxf6 Rxd5 Kf7', 'overload', 'Bxf6 removes the knight on f6, which defends the bishop on d5. After Bxf6 gxf6 Rxd5, White has won a knight.'],
  ['a defender with too much to do', '3r2k1/5ppp/8/8/1n6/8/B4PPP/4R1K1 b', 'Nd5', 'Bxd5 Kf8', 'overload', 'The rook on d8 has too much to do: if it answers Bxd5 with Rxd5, Re8# follows. After Bxd5, White has won a knight.'],
  ['a back-rank mate', '3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b', 'Rd2', 'Re8#', 'mate', 'The rook on d8 was guarding e8, and Rd2 moves it away. Re8# is a back-rank mate: the king on g8 is shut in by its own pieces.'],
  ['a mate threat that is ignored', 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b', 'Nf6', 'Qxf7#', 'mate', 'White was threatening Qxf7#, and Nf6 does not stop it. Qxf7# is mate: the bishop on c4 protects the queen, and the king has no escape.'],
  ['a smothered mate', '4r2k/6pp/7N/3Q4/8/8/6PP/6K1 b', 'Rf8', 'Qg8+ Rxg8 Nf7#', 'mate overload', 'Rf8 allows mate in 2: Qg8+ Rxg8 Nf7#. Qg8+ draws away the rook on f8, which guards f7. Nf7# is a smothered mate: the king on h8 is surrounded by its own pieces.'],
  ['a promotion', '8/8/2k5/P7/8/8/8/6K1 b', 'Kd5', 'a6 Kc6 a7 Kc5 a8=Q Kd4', 'promotion', 'The pawn on a5 gets through to a8. After a6 Kc6 a7 Kc5 a8=Q, White has a new queen.'],
  ['en passant', '6k1/8/8/8/3p4/8/4P3/6K1 w', 'e4', 'dxe3 Kf1 Kf7', 'hanging', 'e4 puts the pawn where the pawn on d4 can take it. Nothing defends the pawn. After dxe3, Black has won a pawn.'],
  ['a fork that the defence answers elsewhere', '6k1/1b4pp/8/2r1r3/8/3P4/6PP/1R3NK1 b', 'Kf8', 'd4 Bxg2 Kxg2 Rg5+ Kh1', 'fork', 'd4 forks the rook on c5 and the rook on e5. After d4 Bxg2 Kxg2, White has won a bishop for a pawn.'],
  ['no motif', '6k1/8/8/p7/8/8/7P/3R2K1 b', 'Kg7', 'Rd5 Kf6 Rxa5 Kg6', '', 'Rd5 attacks the pawn on a5. After Rd5 Kf6 Rxa5, White has won a pawn. No single tactic explains it.'],
  ['no material', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w', 'g4', 'd5 h3 e5 Bg2', '', "No simple tactic punishes g4. The engine's answer to it is d5 h3 e5."],
  ['stalemate', '7k/8/5K2/8/8/8/8/6Q1 w', 'Qg6', '', '', 'Qg6 ends the game in a draw.'],
])('a refutation tells of %s', (_, fen, move, line, motifs, reason) => {
  expect(explainRefutation({ fen, move, line: moves(line) })).toMatchObject({ motifs: moves(motifs), reason });
});

// prettier-ignore
test.each([
  ['an unattacked piece', '6k1/6pp/8/8/8/8/6PP/1N4K1 w', 'Nc3', '', '', 'Nc3 is safe. Nothing attacks the knight on c3.'],
  ['an even trade', '3r2k1/6pp/8/8/8/8/4K1PP/R7 w', 'Rd1', '', 'Rxd1 Kxd1', 'Rd1 is safe. The rook on d1 is defended by the king on e2. Rxd1 Kxd1 would only be an even trade.'],
  ['a capture that loses material', '3r2k1/6pp/8/8/8/2P2N2/6PP/6K1 w', 'Nd4', '', 'Rxd4 cxd4', 'Nd4 is safe. The knight on d4 is defended by the pawn on c3. After Rxd4 cxd4, Black would have lost a rook for a knight.'],
  ['a trade', '6k1/6pp/5n2/6B1/8/8/6PP/6K1 w', 'Bxf6', '', 'gxf6', 'Bxf6 is safe. It takes a knight, so gxf6 only completes an even trade.'],
  ['a pinned attacker', '4k3/4n1pp/8/8/8/2N5/6PP/4R1K1 w', 'Nd5', '', '', 'Nd5 is safe. The knight on e7 is pinned, so it cannot take the knight on d5.'],
  ['a trap', '3r2k1/5ppp/8/8/8/5N2/5PPP/4R1K1 w', 'Nd4', 'Rxd4 Re8#', 'Rxd4 Re8#', 'Nd4 is safe. Rxd4 seems to win the knight on d4, but it fails. Re8# is a back-rank mate: the king on g8 is shut in by its own pieces.'],
  ['nothing to capture', '6k1/6pp/8/8/8/8/6PP/6K1 w', '', '', '', "Black has no threat. None of White's pieces is attacked."],
  ['a poisoned pawn', '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 b', '', 'Bxa7 Rxd2 Be3 Rd1+', 'Bxa7 Rxd2', 'White has no threat. Bxa7 seems to win the pawn on a7, but it fails. The bishop on d4 was pinned, and Bxa7 exposes the rook on d2 to the rook on d8. Nothing defends the rook. After Bxa7 Rxd2, White would have lost a rook for a pawn.'],
])('what is sound is explained by %s', (_, fen, move, trap, line, reason) => {
  const traps = trap ? [moves(trap)] : [];
  expect(explainSound({ fen, move: move || undefined, traps })).toMatchObject({ motifs: [], line: moves(line), reason });
});

test('a fork has an arrow for its move, and then one for each target', () => {
  const { arrows } = explainRefutation({
    fen: '4k3/r5pp/8/3N4/8/8/6PP/6K1 b',
    move: 'Ra8',
    line: moves('Nc7+ Kd7 Nxa8 Kc6'),
  });
  expect(arrows).toEqual([
    { from: 'd5', to: 'c7', kind: 'move', ply: 0 },
    { from: 'c7', to: 'e8', kind: 'attack', ply: 1 },
    { from: 'c7', to: 'a8', kind: 'attack', ply: 1 },
  ]);
});

test('a threat is told as what would happen, with the line that the last move opened', () => {
  const last = { previousFen: '3r2k1/6pp/8/3n4/8/8/3B2PP/6K1 b', lastMove: 'Nf6' };
  expect(explainThreat({ ...last, fen: '3r2k1/6pp/5n2/8/8/8/3B2PP/6K1 w', line: ['Rxd2', 'h3'] }).reason).toBe(
    'Black threatens Rxd2. The last move, Nf6, opened the line from the rook on d8 to d2. ' +
      'The bishop on d2 is attacked by the rook on d8, and nothing defends it. After Rxd2, Black would have won a bishop.',
  );
});

describe('of two lines', () => {
  const compared = (fen, played, before, best, after) =>
    compareLines(fen, { moves: moves(played), score: { cp: after } }, { moves: moves(best), score: { cp: before } })
      .refutation;

  test('a capture by the king does not miss the piece that it takes', () => {
    const fen = '6k1/5ppp/8/8/8/4N3/5Pr1/6K1 w';
    expect(compared(fen, 'Kxg2 h5 Kg3', 300, 'Nxg2 h5 Kh2', 0).motifs).toEqual([]);
  });

  test.each([
    [600, 200, 'White is still ahead, but by much less.'],
    [600, 0, 'White was winning, and the game is now about level.'],
    [200, -200, 'White stood better, and now stands worse.'],
    [0, -400, 'White was still in the game, and is now losing.'],
    [-150, -290, 'It makes a bad position much worse for White.'],
  ])('a fall from %i to %i that loses no material is put in words', (before, after, words) => {
    const { reason } = compared(INITIAL_FEN, 'g4 d5 h3 e5', before, 'e4 e5', after);
    expect(reason.slice(0, words.length)).toBe(words);
  });
});
