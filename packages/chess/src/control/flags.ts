import { opposite, type Piece, type Square } from 'chessops';
import { attackersAmong, piecesOf } from '../moves/attackers';
import { frontPieces } from './geometry';
import { discoveriesOn, immobileOn, pinAgainst } from './restraints';
import type { Survey } from './survey';

const FLAGS = ['LEGAL', 'DEFENDS', 'XRAY', 'SKEWER', 'PINNED', 'IMMOBILE', 'DISCOVERED_CHECK'] as const;
export type Flag = (typeof FLAGS)[number];

export function flagsOf(survey: Survey, { color, role }: Piece, from: Square, square: Square): Flag[] {
  const { position, check } = survey;
  const { board } = position;
  const enemy = opposite(color);
  const front = frontPieces(board, from, square);
  const holdsFriend = piecesOf(board, color).has(square);
  const pawnOnEmpty = role === 'pawn' && !board.has(square);
  const kingOnAttacked =
    role === 'king' &&
    attackersAmong(piecesOf(board, enemy), enemy, square, board, board.occupied.without(from)).nonEmpty();
  const pinned = pinAgainst(survey, from, square) !== undefined;
  const immobile = immobileOn(survey, square).has(from);

  const canLand = !holdsFriend && !board.king.has(square) && !kingOnAttacked;
  const canLeave = front.isEmpty() && survey.bearers.on(square).has(from) && !pinned && !immobile;
  const enPassant = square === position.epSquare && pawnOnEmpty && position.dests(from).has(square);

  const holds: Record<Flag, boolean> = {
    LEGAL: pawnOnEmpty ? enPassant : canLand && canLeave,
    DEFENDS: holdsFriend || pawnOnEmpty || kingOnAttacked,
    XRAY: front.nonEmpty(),
    SKEWER:
      check !== undefined &&
      color !== position.turn &&
      front.has(check.king) &&
      check.checkers.intersects(front.with(from)),
    PINNED: pinned,
    IMMOBILE: immobile,
    DISCOVERED_CHECK:
      survey.discoverers.has(from) && discoveriesOn(survey, square).some(({ discoverer }) => discoverer === from),
  };
  return FLAGS.filter((flag) => holds[flag]);
}
