import {
  between,
  COLORS,
  opposite,
  ray,
  type Board,
  type Color,
  type Context,
  type Position,
  type Square,
  type SquareSet,
} from 'chessops';
import { gapBetween, isCheck, kingOf, piecesOf, slidersInLine } from '../moves/attackers';
import { diagonalRays, NONE, straightRays, type Ray } from './geometry';

export interface Pin {
  pinned: Square;
  /** The whole rank, file or diagonal through the piece and its king. */
  line: SquareSet;
  sources: SquareSet;
}

/** A piece that would uncover check by moving away. */
export interface Discovery {
  discoverer: Square;
  checker: Square;
}

export interface Check {
  king: Square;
  checkers: SquareSet;
  /** Where a piece could take the checker or block; nowhere in double check. */
  answers: SquareSet;
  /** The pawns with a legal en passant capture. */
  enPassant: SquareSet;
  /** The king's legal moves. */
  escapes: SquareSet;
  /** Nothing but a king move that leaves the checkers standing can answer, so the king does not block (rule 5). */
  skewers: boolean;
}

/** What bears on the two kings. Rules 2 to 5 all start from this. */
export interface KingLines {
  pins: Pin[];
  pinned: SquareSet;
  discoveries: Discovery[];
  discoverers: SquareSet;
  check: Check | undefined;
}

export function findKingLines(position: Position): KingLines {
  const { board } = position;
  const lines: KingLines = { pins: [], pinned: NONE, discoveries: [], discoverers: NONE, check: findCheck(position) };
  for (const color of COLORS) {
    const king = kingOf(board, color);
    const enemies = piecesOf(board, opposite(color));
    if (king === undefined || !isShielded(board, king, enemies)) continue;
    const straight = board.rooksAndQueens().intersect(enemies);
    const diagonal = board.bishopsAndQueens().intersect(enemies);
    for (const outward of straightRays(king)) lookOut(position, lines, color, king, outward, straight);
    for (const outward of diagonalRays(king)) lookOut(position, lines, color, king, outward, diagonal);
  }
  return lines;
}

/** Whether just one piece stands between a king and some enemy slider. Most kings have none, and this is soon seen. */
function isShielded(board: Board, king: Square, enemies: SquareSet): boolean {
  let sliders = slidersInLine(enemies, king, board);
  for (let slider; (slider = sliders.first()) !== undefined; sliders = sliders.withoutFirst()) {
    if (gapBetween(king, slider).intersect(board.occupied).singleSquare() !== undefined) return true;
  }
  return false;
}

/** Looks along one ray from a king for a lone piece that shields it from enemy sliders, and adds it to `lines`. */
function lookOut({ board }: Position, lines: KingLines, color: Color, king: Square, outward: Ray, sliders: SquareSet) {
  let shield: Square | undefined;
  let nearest: Square | undefined;
  let sources = NONE;
  for (const square of outward) {
    if (!board.occupied.has(square)) continue;
    if (shield === undefined) shield = square;
    else if (!sliders.has(square)) break;
    else {
      nearest ??= square;
      sources = sources.with(square);
    }
  }
  if (shield === undefined || nearest === undefined) return;
  if (board[color].has(shield)) {
    lines.pins.push({ pinned: shield, line: ray(king, shield), sources });
    lines.pinned = lines.pinned.with(shield);
  } else if (!board.king.has(shield)) {
    lines.discoveries.push({ discoverer: shield, checker: nearest });
    lines.discoverers = lines.discoverers.with(shield);
  }
}

function findCheck(position: Position): Check | undefined {
  if (!isCheck(position)) return undefined;
  const { board, epSquare, turn } = position;
  const context = position.ctx();
  const { king, checkers } = context;
  if (king === undefined) return undefined;

  const checker = checkers.singleSquare();
  const answers = checker === undefined ? NONE : between(king, checker).with(checker);
  const escapes = position.dests(king, context);
  const others = board[turn].without(king);
  const skewers = escapes.isDisjoint(checkers) && !canAnyMove(position, others, context);
  let enPassant = NONE;
  if (epSquare !== undefined) {
    for (const from of others.intersect(board.pawn))
      enPassant = enPassant.set(from, position.dests(from, context).has(epSquare));
  }
  return { king, checkers, answers, enPassant, escapes, skewers };
}

function canAnyMove(position: Position, pieces: SquareSet, context: Context): boolean {
  for (const from of pieces) if (position.dests(from, context).nonEmpty()) return true;
  return false;
}
