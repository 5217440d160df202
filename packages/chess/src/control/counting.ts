import { kingAttacks, opposite, type Color, type Position, type Square, type SquareSet } from 'chessops';
import { attackersAmong, piecesOf } from '../moves/attackers';
import { frontPieces, NONE, SQUARES, squaresBetween } from './geometry';
import { forestalledOn, immobileOn, pinAgainst } from './restraints';
import { survey, type Survey } from './survey';

export interface Tally {
  /** Where the pieces that count stand, of both colours. */
  counting: SquareSet;
  /** The king that lets its own pieces through by rule 6. */
  leadingKing: Square | undefined;
  /** Whether a piece counts through the enemy king by rule 5. */
  skewered: boolean;
}

/** For each square from a1 to h8, where the pieces that count on it stand. */
export function controlMap(position: Position): SquareSet[] {
  const surveyed = survey(position);
  return SQUARES.map((square) => countingOn(surveyed, square));
}

/** Where the pieces that count on a square stand, of both colours. */
export function countingOn(survey: Survey, square: Square): SquareSet {
  const kings = survey.position.board.king;
  const bearers = survey.bearers.on(square);
  // On most squares no rule can stop anything, so every bearer counts.
  const kingMayBlock = survey.xrayers.on(square).nonEmpty() && bearers.intersects(kings);
  const isPlain = !kingMayBlock && !kings.has(square) && bearers.isDisjoint(survey.entangled);
  return isPlain ? bearers : tally(survey, square).counting;
}

/** Applies the six rules to one square. */
export function tally(survey: Survey, square: Square): Tally {
  const { position, pinned, check } = survey;
  const { board } = position;
  if (board.king.has(square)) {
    return { counting: square === check?.king ? check.checkers : NONE, leadingKing: undefined, skewered: false };
  }

  const able = survey.bearers.on(square).diff(immobileOn(survey, square)).diff(forestalledOn(survey, square));
  // Pinned pieces and those behind others depend on what else counts.
  const waiting = survey.xrayers.on(square).union(pinned).intersect(able);
  if (waiting.isEmpty()) return { counting: able, leadingKing: undefined, skewered: false };
  return pileUp(survey, square, able.diff(waiting), waiting);
}

function pileUp(survey: Survey, square: Square, free: SquareSet, waiting: SquareSet): Tally {
  const { position, check } = survey;
  const { board } = position;
  let counting = admit(survey, square, free, waiting, undefined);

  const leftOut = waiting.diff(counting);
  const leadingKing = leftOut.isEmpty() ? undefined : findLeadingKing(position, square, counting);
  if (leadingKing !== undefined) {
    counting = admit(survey, square, counting, leftOut.intersect(board[colorOn(position, leadingKing)]), leadingKing);
  }

  if (!check?.skewers || counting.isDisjoint(check.checkers)) return { counting, leadingKing, skewered: false };
  const checkingSide = counting.diff(board[position.turn]);
  const skewered = [...checkingSide].some((from) => frontPieces(board, from, square).has(check.king));
  if (skewered) counting = counting.set(check.king, check.escapes.intersects(kingAttacks(square)));
  return { counting, leadingKing, skewered };
}

/** Whether a king among a piece's front pieces lets it through. */
export function kingGivesWay(survey: Survey, king: Square, from: Square, leadingKing: Square | undefined): boolean {
  const { white } = survey.position.board;
  if (white.has(king) === white.has(from)) return king === leadingKing;
  return king === survey.check?.king && survey.check.skewers;
}

/** Adds waiting pieces that pass rules 1 and 2, starting again after each, as it may clear the way for another. */
function admit(
  survey: Survey,
  square: Square,
  counting: SquareSet,
  waiting: SquareSet,
  leadingKing: Square | undefined,
): SquareSet {
  for (let rest = waiting, from; (from = rest.first()) !== undefined; rest = rest.withoutFirst()) {
    if (!frontGivesWay(survey, square, from, counting, leadingKing)) continue;
    if (pinAgainst(survey, from, square)?.sources.subsetOf(counting) === false) continue;
    return admit(survey, square, counting.with(from), waiting.without(from), leadingKing);
  }
  return counting;
}

/** Rule 1: every front piece counts already, or is a king that gives way. */
function frontGivesWay(
  survey: Survey,
  square: Square,
  from: Square,
  counting: SquareSet,
  leadingKing: Square | undefined,
): boolean {
  const { occupied, king } = survey.position.board;
  for (const front of squaresBetween(from, square)) {
    if (!occupied.has(front)) continue;
    if (king.has(front) ? !kingGivesWay(survey, front, from, leadingKing) : !counting.has(front)) return false;
  }
  return true;
}

/** Rule 6: a king next to the square that no enemy contests. */
function findLeadingKing(position: Position, square: Square, counting: SquareSet): Square | undefined {
  const { board } = position;
  const king = counting.intersect(board.king).singleSquare();
  if (king === undefined) return undefined;
  const enemy = opposite(colorOn(position, king));
  const enemies = piecesOf(board, enemy);
  if (counting.intersects(enemies)) return undefined;
  return attackersAmong(enemies, enemy, square, board, board.occupied.without(king)).isEmpty() ? king : undefined;
}

function colorOn({ board }: Position, square: Square): Color {
  return board.white.has(square) ? 'white' : 'black';
}
