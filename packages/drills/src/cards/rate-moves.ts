import { allMoves, cutLine, DROPS, firstMoves, positionFromFen, winningChances } from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import { playMove } from '../judging/given';
import type { StoredMistake } from '../review/review-game';
import { chancesOf } from '../tactics/confirm';
import type { RatedMoves } from './card';

const NODES = { scanAMove: 2_500, confirmAMove: 20_000, confirm: 200_000, taught: 80_000 };

/** A stronger engine moves each figure a little, so a move is wrong only beyond a mistake's drop by a margin. */
export const WRONG = DROPS.mistake + 0.04;
/** A scan is believed where it finds a drop under the first, or over the second. */
const SURE = { holds: 0.08, wrong: 0.45 };
/** With more moves than this, the second search is too shallow to see what the scan did not. */
const MOST_UNSEEN = 16;
/** How far the review and the second search may differ on what the position is worth. */
const MOST_DISAGREEMENT = 0.25;

/** How much of its worth the move to teach may lose in the last search. */
const MOST_OVERRATED = 0.15;

const firstMove = ({ moves: [move = ''] }: Variation) => move;

/** Only as much of a line as its explanation needs, since a question is stored whole. */
function trimmed(fen: string, { score, moves: [move = '', ...line] }: Variation): Variation {
  const { before, after } = playMove(positionFromFen(fen), move);
  const { length } = cutLine(after, line, before.board).plies;
  return { score, moves: [move, ...line.slice(0, length > 0 ? length + 2 : firstMoves(after, line).length)] };
}

/** Whether a search of this move alone, which goes deeper than any before it, finds it worth about `chances`. */
async function bearsOut(engine: Engine, fen: string, move: string, chances: number): Promise<boolean> {
  const { lines } = await engine.search({ fen, nodes: NODES.taught, among: [move] });
  return chances - chancesOf(lines[0]) < MOST_OVERRATED;
}

/**
 * Scans every legal move, and searches again those that are near the boundary between right and wrong. Undefined if the
 * searches disagree on the game's move or on the best one.
 */
export async function rateMoves(engine: Engine, mistake: StoredMistake): Promise<RatedMoves | undefined> {
  const { fen, move, bestLine } = mistake;
  const legal = allMoves(positionFromFen(fen)).length;
  const { lines: scanned } = await engine.search({ fen, nodes: NODES.scanAMove * legal, lines: legal });
  const played = scanned.find((line) => firstMove(line) === move);
  if (!played || new Set(scanned.map(firstMove)).size < legal) return undefined;

  const tops = [chancesOf(scanned[0]), winningChances(mistake.before)];
  // A scan that cannot see what is wrong with the game's move may pass others that fail in the same way.
  const isBlind = chancesOf(scanned[0]) - chancesOf(played) < WRONG;
  const open = scanned.filter((line) => Math.min(...tops) - chancesOf(line) < SURE.wrong);
  const mayTrust = !isBlind && open.length * NODES.confirmAMove > NODES.confirm;
  const trusted = mayTrust ? open.slice(1).filter((line) => Math.max(...tops) - chancesOf(line) < SURE.holds) : [];
  const doubtful = open.filter((line) => !trusted.includes(line)).map(firstMove);
  const among = [...new Set([...bestLine.slice(0, 1), ...doubtful])];
  if (isBlind && among.length > MOST_UNSEEN) return undefined;

  const nodes = Math.min(NODES.confirm, NODES.confirmAMove * among.length);
  const { lines: confirmed } = await engine.search({ fen, nodes, among, lines: among.length });
  const top = chancesOf(confirmed[0]);
  if (Math.abs(top - winningChances(mistake.before)) > MOST_DISAGREEMENT) return undefined;

  const rated = scanned.map((scan) => {
    const line = confirmed.find((other) => firstMove(other) === firstMove(scan));
    // Each score is set against the best of its own search.
    if (line) return { line, drop: top - chancesOf(line) };
    return { line: scan, drop: (trusted.includes(scan) ? chancesOf(scanned[0]) : top) - chancesOf(scan) };
  });
  const within = (least: number, most: number) =>
    rated
      .filter(({ drop }) => drop >= least && drop < most)
      .sort((a, b) => a.drop - b.drop)
      .map(({ line }) => line);
  const [holding, playable] = [within(-Infinity, DROPS.holds), within(DROPS.holds, WRONG)];
  const failures = within(WRONG, Infinity);
  const fails = (san?: string) => failures.some((line) => firstMove(line) === san);
  if (!fails(move) || fails(bestLine[0])) return undefined;

  // The game's page shows the review's choice, so the card teaches the same one wherever it can.
  const best = holding.find((line) => firstMove(line) === bestLine[0]) ?? confirmed[0];
  if (!(await bearsOut(engine, fen, firstMove(best), top))) return undefined;
  return {
    best: firstMove(best) === bestLine[0] ? { score: best.score, moves: bestLine } : best,
    holds: [...new Set([best, ...holding].map(firstMove))],
    playable: playable.map(firstMove),
    failures: failures.map((line) => trimmed(fen, line)),
  };
}
