import { INITIAL_FEN } from 'chessops/fen';
import { type GameTree, newGame, nodeOf, play, positionFromFen, positionOf, readMove } from '../../src';

export const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
export const PROMOTIONS = 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1';

export const from = (fen = INITIAL_FEN) => newGame(positionFromFen(fen));
export const now = (game: GameTree) => positionOf(nodeOf(game));

export function after(moves: string, start: GameTree = from()): GameTree {
  return moves.split(' ').reduce((game, text) => {
    const reading = readMove(now(game).position, text);
    if ('error' in reading) throw new Error(reading.error);
    return play(game, reading.move);
  }, start);
}
