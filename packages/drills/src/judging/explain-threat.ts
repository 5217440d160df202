import {
  cutLine,
  firstMoves,
  positionFromFen,
  targetsOf,
  threatTo,
  type Combination,
  type Ply,
} from '@chessdrills/chess';
import { between, makeSquare, type Chess } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, joined, refutationOf, sansOf, say, type Account } from './account';
import { firstArrow } from './arrows';
import { lastPly, withFreeMove, type LastMove } from './given';
import { movesToMate, tellGain, tellIfUnnamed } from './outcome';
import type { Refutation } from './schemas';
import { tellCombination } from './tell-combination';

/** A win that is not on the board: what would be played, how it works, and what it would win. */
function tellImagined(start: Chess, line: readonly string[]) {
  const { plies, mates, gain } = cutLine(start, line);
  if (plies.length === 0) return undefined;
  const combination: Combination = { start, side: start.turn, plies };
  const { motifs, account } = tellCombination(combination);
  if (!mates) return { plies, motifs, gain, account: joined([account, tellGain(combination), tellIfUnnamed(motifs)]) };
  const verdict = say(explain('line.wouldMate', { number: movesToMate(combination), line: sansOf(plies) }));
  return { plies, motifs, gain, account: joined([plies.length > 1 ? verdict : undefined, account]) };
}

/** A threat by a piece that has not moved is the easiest to overlook. */
function tellUncovered(last: Ply | undefined, threat: Ply | undefined): Account | undefined {
  if (!last || !threat || !between(threat.move.from, threat.move.to).has(last.move.from)) return undefined;
  if (threat.move.from === last.move.to || threat.role === 'king' || threat.role === 'pawn') return undefined;
  const attacker = placed(threat.before.board, threat.move.from);
  return say(explain('free.uncovered', { move: last.san, attacker, square: makeSquare(threat.move.to) }));
}

/** What threatens the side to move in `fen`. `line` is the engine's uncut line after a pass. */
export function explainThreat(threat: { fen: string; line: readonly string[] } & LastMove): Refutation {
  const start = withFreeMove(threat.fen);
  const opening = say(explain('free.threatens', { side: start.turn, move: threat.line[0] ?? '' }));
  const win = tellImagined(start, threat.line);
  if (win) {
    const uncovered = tellUncovered(lastPly(threat), win.plies[0]);
    return refutationOf(win.plies, win.motifs, joined([opening, uncovered, win.account]));
  }
  const shown = firstMoves(start, threat.line);
  const ending = say(explain('free.stronger', { line: sansOf(shown) }), ...firstArrow(shown));
  return refutationOf(shown, [], joined([opening, ending]));
}

function isForcing(ply: Ply | undefined): boolean {
  if (!ply) return false;
  return Boolean(ply.captured) || targetsOf(ply.after, ply.move.to).some((target) => threatTo(ply.after, target) > 1);
}

/** The win that `move` passes over, if `bestLine` has one. Nothing punishes the move, so the line is empty. */
export function explainMissed(missed: {
  fen: string;
  move: string;
  bestLine: readonly string[];
}): Refutation | undefined {
  const win = tellImagined(positionFromFen(missed.fen), missed.bestLine);
  if (!win) return undefined;
  // With no motif, what a long line picks up is no win that a player could have seen, nor is what follows a quiet move.
  const isUnseen = win.plies.length > 5 || win.gain < 2 || !isForcing(win.plies[0]);
  if (win.motifs.length === 0 && isUnseen) return undefined;
  const opening = explain('cause.missed', { move: missed.move, best: missed.bestLine[0] ?? '' });
  const arrows = win.account.arrows.filter(({ ply }) => ply === 0).map((each) => ({ ...each, ply: -1 }));
  return refutationOf([], ['missed', ...win.motifs], { reasons: [opening, ...win.account.reasons], arrows });
}
