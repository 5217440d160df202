import { Chess as Referee } from 'chess.js';
import { COLORS, makeSquare, parseSquare, SquareSet } from 'chessops';
import {
  attackBoard,
  attackersOf,
  moveBoard,
  moversTo,
  pieceWithNumber,
  readSquare,
  squaresAttackedBy,
} from '../../src';
import { after, from, KIWIPETE, now, PROMOTIONS } from './games';

const numbers = (pieces) => pieces.map(({ number }) => number);
const where = (game, number) => {
  const piece = pieceWithNumber(now(game), number);
  return piece && `${piece.role} ${makeSquare(piece.square)}`;
};

describe('piece numbers', () => {
  it('run along the back rank and then the pawns', () => {
    const { numbers } = now(from());
    expect(numbers.slice(0, 17)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 0]);
    expect(numbers.slice(48)).toEqual([-9, -10, -11, -12, -13, -14, -15, -16, -1, -2, -3, -4, -5, -6, -7, -8]);
  });

  it('last through en passant, promotion and castling', () => {
    const game = after('e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=N O-O');
    expect([13, -12, -2, -5, -8].map((number) => where(game, number))).toEqual([
      'knight b8',
      undefined,
      undefined,
      'king g8',
      'rook f8',
    ]);
  });

  it('suit the kind of piece in a game from a FEN, with a pawn’s for a second queen', () => {
    const game = from('8/2k5/8/3p4/QQ6/8/8/1K5R w - - 0 1');
    expect([5, 8, 4, 16, -5, -12].map((number) => where(game, number))).toEqual([
      'king b1',
      'rook h1',
      'queen a4',
      'queen b4',
      'king c7',
      'pawn d5',
    ]);
  });
});

describe('attack and move boards', () => {
  it('sum 2 to the power of each number', () => {
    const start = now(from());
    expect(attackBoard(start, 'white')[parseSquare('f3')]).toBe(2 ** 7 + 2 ** 13 + 2 ** 15);
    expect(attackBoard(start, 'black')[parseSquare('f6')]).toBe(2 ** 7 + 2 ** 13 + 2 ** 15);
    expect(moveBoard(start, 'black')[parseSquare('f6')]).toBe(2 ** 7 + 2 ** 14);
  });

  it.each([KIWIPETE, PROMOTIONS, '4k3/8/2n5/1B1pP3/8/8/8/4K3 w - d6 0 2'])('agree with chess.js on %s', (fen) => {
    const numbered = now(from(fen));
    const referee = new Referee(fen);
    const sum = (squares) =>
      [...new Set<string>(squares)].reduce(
        (total, name) => total + 2 ** Math.abs(numbered.numbers[parseSquare(name)]),
        0,
      );
    const names = [...SquareSet.full()].map(makeSquare);
    for (const color of COLORS) {
      expect(attackBoard(numbered, color)).toEqual(names.map((name) => sum(referee.attackers(name, color[0]))));
    }
    const moves = referee.moves({ verbose: true });
    expect(moveBoard(numbered, 'white')).toEqual(
      names.map((name) => sum(moves.filter(({ to }) => to === name).map(({ from }) => from))),
    );
  });

  it('let a pinned piece attack but not move, and no piece take a king', () => {
    const pinned = now(after('e4 e5 Nf3 Nc6 Bb5 d6'));
    expect(numbers(attackersOf(pinned, 'black', 'd4'))).toEqual([-2, -13]);
    expect(moversTo(pinned, 'black', 'd4')).toEqual([]);
    expect(moversTo(now(after('e4 f6 Qh5+')), 'white', 'e8')).toEqual([]);
  });

  it('take a square by name or number', () => {
    const start = now(from());
    expect(attackersOf(start, 'white', 21)).toEqual(attackersOf(start, 'white', 'f3'));
    expect(squaresAttackedBy(start, 7).map(makeSquare)).toEqual(['e2', 'f3', 'h3']);
    expect(['E4', '0', 63, 64, -1, 1.5, 'i1', ''].map(readSquare)).toEqual([28, 0, 63, ...Array(5).fill(undefined)]);
    expect(() => attackersOf(start, 'white', 64)).toThrow('64 is not a square');
  });
});
