import { INITIAL_FEN } from 'chessops/fen';
import { allMoves, legalMove, NOTATIONS, positionFromFen, readMove, writeMove } from '../src';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const PROMOTING = 'r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1';
const QUEENS = '1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1';
const PAWN_OR_BISHOP = '4k3/8/8/8/2p5/1P6/4B3/4K3 w - - 0 1';
const EN_PASSANT = '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2';

const read = (fen: string, text: string) => readMove(positionFromFen(fen), text);

describe('readMove', () => {
  test.each([
    [INITIAL_FEN, 'Nf3', ['Nf3', 'nf3', 'NF3', ' 1. Nf3!? ', 'Ng1-f3', 'g1f3', 'G1F3', 'g1 f3', '♘f3', '♞ f3']],
    [INITIAL_FEN, 'e4', ['e4', 'E4', 'e2–e4', 'E2e4', '1.e4', 'Pe4', 'ｅ４']],
    [KIWIPETE, 'O-O', ['O-O', '0-0', 'o-o', 'oo', '00', '1. 00!', 'e1g1', 'e1h1']],
    [KIWIPETE, 'O-O-O', ['0-0-0', 'ooo', '000']],
    [KIWIPETE, 'dxe6', ['dxe6', 'Dxe6', 'de', 'd5xe6', 'de6']],
    [KIWIPETE, 'Bxa6', ['Bxa6', 'bxa6', 'Ba6', 'ba6']],
    [PROMOTING, 'bxa8=N', ['bxa8=N', 'bxa8n', 'b7a8n', 'b7xa8=♘', 'bxa8(N)']],
    [PAWN_OR_BISHOP, 'bxc4', ['bxc4']],
    [PAWN_OR_BISHOP, 'Bxc4', ['Bxc4']],
    [EN_PASSANT, 'exd6', ['exd6', 'exd6 e.p.', 'e5d6']],
  ])('in %s reads %s however it is typed', (fen, san, spellings) => {
    expect(spellings.map((text) => read(fen, text))).toMatchObject(spellings.map(() => ({ san })));
  });

  test.each([
    [INITIAL_FEN, 'e5', 'e5 is illegal: the pawn on e2 cannot move to e5.'],
    [INITIAL_FEN, 'Bc4', 'Bc4 is illegal: the pawn on e2 is in the way.'],
    [INITIAL_FEN, 'Nd2', "Nd2 is illegal: White's own pawn is on d2."],
    [INITIAL_FEN, 'Ne4', 'Ne4 is illegal: White has no knight that can move to e4.'],
    [INITIAL_FEN, 'exd3', 'exd3 is illegal: there is nothing to take on d3.'],
    [INITIAL_FEN, 'e7e5', "e7e5 is illegal: the pawn on e7 is Black's, and it is White's move."],
    [INITIAL_FEN, 'e4e5', 'e4e5 is illegal: there is no piece on e4.'],
    [INITIAL_FEN, 'O-O', 'O-O is illegal: the bishop on f1 is in the way.'],
    [INITIAL_FEN, 'Sf3', '"Sf3" is not a move. Write it like e4, Nf3, O-O, e8=Q or g1f3.'],
    [INITIAL_FEN, 'e4 e5 Nf3', '"e4 e5 Nf3" is not a move. Write it like e4, Nf3, O-O, e8=Q or g1f3.'],
    [QUEENS, 'Qe1', 'Qe1 is ambiguous: write Q1e1, Qee1 or Qh4e1.'],
    [QUEENS, 'Nf3', 'Nf3 is illegal: White has no knight.'],
    [PROMOTING, 'b8', 'b8 does not say what the pawn becomes: add Q, R, B or N, as in b8=Q.'],
    [PROMOTING, 'O-O-O', 'O-O-O is illegal: White has no right to castle queenside.'],
    ['4kr2/8/8/8/8/8/8/4K2R w K -', 'e1g1', 'e1g1 is illegal: the king would cross f1, which the rook on f8 attacks.'],
    ['4kr2/8/8/8/8/8/8/4K2R w K -', 'Kf2', 'Kf2 is illegal: the king would be in check from the rook on f8.'],
    ['k3r3/8/8/8/8/8/8/4K2R w K -', 'O-O', 'O-O is illegal: the king cannot castle out of check.'],
    ['k3r3/8/8/8/8/8/8/4K2R w K -', 'Rh2', 'Rh2 is illegal: White would still be in check from the rook on e8.'],
    ['k3r3/8/8/8/8/8/4N3/4K3 w', 'Nc3', 'Nc3 is illegal: the knight on e2 is pinned to the king by the rook on e8.'],
    ['k7/1Q6/1K6/8/8/8/8/8 b', 'Kb8', 'No move is possible: it is checkmate.'],
  ])('in %s says why %s is refused', (fen, text, error) => {
    expect(read(fen, text)).toEqual({ error });
  });

  test.each([KIWIPETE, KIWIPETE.replace(' w ', ' b '), PROMOTING, QUEENS, PAWN_OR_BISHOP, EN_PASSANT])(
    'reads back every move of %s from every notation',
    (fen) => {
      const position = positionFromFen(fen);
      for (const legal of allMoves(position).map((move) => legalMove(position, move))) {
        for (const notation of NOTATIONS) {
          expect(readMove(position, writeMove(position, legal, notation))).toEqual(legal);
        }
      }
    },
  );
});

test.each([
  [KIWIPETE, 'O-O-O', ['O-O-O', 'O-O-O', 'e1c1', 'O-O-O']],
  [KIWIPETE, 'Nxf7', ['Nxf7', 'Ne5xf7', 'e5f7', '♘xf7']],
  [PROMOTING, 'bxa8Q', ['bxa8=Q+', 'b7xa8=Q+', 'b7a8q', 'bxa8=♕+']],
])('in %s writes %s in each notation', (fen, text, expected) => {
  const reading = read(fen, text);
  if ('error' in reading) throw new Error(reading.error);
  expect(NOTATIONS.map((notation) => writeMove(positionFromFen(fen), reading, notation))).toEqual(expected);
});
