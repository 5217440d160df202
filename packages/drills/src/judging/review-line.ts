import { DROPS, playLine, positionFromFen, scoreOfMove, winningChances, type Score } from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import type { Color } from 'chessops';
import { makeFen } from 'chessops/fen';
import { compareLines, compareMoves, type Judgement } from './judgement';
import { NODES } from './nodes';
import type { Refutation } from './schemas';

export interface Evaluation {
  turn: Color;
  /** For the side to move. */
  score: Score;
  /** White's winning chances, from -1 to 1. */
  chances: number;
}

export interface Mistake extends Judgement {
  /** Counts the line's own moves from 1, so `evaluations[ply]` is the position after it. */
  ply: number;
  side: Color;
  /** The position before it. */
  fen: string;
  refutation: Refutation;
}

export interface LineReview {
  /** The engine's name and version. */
  engine: string;
  /** One for the start, and then one after each move. */
  evaluations: Evaluation[];
  /** The mistakes and blunders of both sides, in order. */
  mistakes: Mistake[];
}

export interface ReviewOptions {
  signal?: AbortSignal;
  /** Told the share that is done, from 0 to 1. It never goes back. */
  onProgress?: (share: number) => void;
}

/** A scan underrates some mistakes, so a smaller drop than a mistake's earns a second look. */
const SUSPECT_DROP = DROPS.mistake / 2;

/** The share of the work that comes before the second opinions. */
const FIRST_PASS = 0.85;

interface Searched extends Variation {
  fen: string;
  turn: Color;
  nodes: number;
}

const dropBetween = (before: Variation, after: Variation) => winningChances(before.score) + winningChances(after.score);

/**
 * Scans every position of a legal line in SAN, and searches deeply on both sides of each drop. A mistake that is short
 * of a blunder may be the noise between two searches, so it is kept only if a third agrees.
 */
export async function reviewLine(
  engine: Engine,
  { startFen, moves }: { startFen: string; moves: readonly string[] },
  { signal, onProgress }: ReviewOptions = {},
): Promise<LineReview> {
  const start = positionFromFen(startFen);
  const positions = [start, ...playLine(start, moves).map(({ after }) => after)];
  const searched: Searched[] = [];
  let name = '';

  async function search(fen: string, turn: Color, nodes: number): Promise<Searched> {
    signal?.throwIfAborted();
    const analysis = await engine.search({ fen, nodes }, signal);
    name ||= analysis.engine;
    return { ...analysis.lines[0], fen, turn, nodes };
  }

  /** A deeper score may show that the move before was the real mistake, so this works backwards. */
  async function confirm(ply: number): Promise<void> {
    const [before, after] = [searched[ply - 1], searched[ply]];
    if (!before || !after || dropBetween(before, after) < SUSPECT_DROP) return;
    if (after.nodes < NODES.confirm) searched[ply] = await search(after.fen, after.turn, NODES.confirm);
    else if (before.nodes < NODES.confirm) searched[ply - 1] = await search(before.fen, before.turn, NODES.confirm);
    else return;
    await confirm(ply);
    await confirm(ply - 1);
  }

  for (const [ply, position] of positions.entries()) {
    searched.push(await search(makeFen(position.toSetup()), position.turn, NODES.scan));
    await confirm(ply);
    onProgress?.((FIRST_PASS * (ply + 1)) / positions.length);
  }

  const mistakes: Mistake[] = [];
  const suspects = mistakesIn(moves, searched);
  for (const [place, suspect] of suspects.entries()) {
    const options = { nodes: NODES.secondOpinion, signal };
    const second = suspect.severity === 'blunder' ? suspect : await compareMoves(engine, suspect, options);
    if (second.drop >= DROPS.mistake) mistakes.push(suspect);
    onProgress?.(FIRST_PASS + ((1 - FIRST_PASS) * place) / suspects.length);
  }
  onProgress?.(1);
  return { engine: name, evaluations: searched.map(evaluationOf), mistakes };
}

export function evaluationOf({ turn, score }: Pick<Evaluation, 'turn' | 'score'>): Evaluation {
  return { turn, score, chances: turn === 'white' ? winningChances(score) : 0 - winningChances(score) };
}

function mistakesIn(moves: readonly string[], searched: Searched[]): Mistake[] {
  return moves.flatMap((move, index) => {
    const [before, after] = [searched[index], searched[index + 1]];
    if (!before || !after || Math.min(before.nodes, after.nodes) < NODES.confirm) return [];
    const played = { score: scoreOfMove(after.score), moves: [move, ...after.moves] };
    const { refutation, ...judgement } = compareLines(before.fen, played, before);
    return refutation ? { ...judgement, refutation, ply: index + 1, side: before.turn, fen: before.fen } : [];
  });
}
