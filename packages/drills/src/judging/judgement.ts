import {
  cutLine,
  threatTo,
  WORTH,
  positionFromFen,
  severityOf,
  winningChances,
  type CutLine,
  type Score,
  type Severity,
} from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import { explainRefutation } from './explain-refutation';
import { explainMissed } from './explain-threat';
import { playMove } from './given';
import type { SearchOptions } from './nodes';
import type { Refutation } from './schemas';
import { tellStake } from './tell-stake';

/** Both scores are for the player of the move, and every move is in SAN. */
export interface Judgement {
  move: string;
  /** With the best move. */
  before: Score;
  /** With this move. One that mates is a mate in 1. */
  after: Score;
  /** The winning chances that it gives up, from 0 to 2. */
  drop: number;
  severity: Severity;
  best: string;
  /** It begins with the best move. */
  bestLine: string[];
  /** Only for a mistake or a blunder. */
  refutation?: Refutation;
}

/** A move may both miss a win and be punished. The greater of the two is told, and the punishment if it loses the game. */
function whyWorse(fen: string, played: Variation, best: Variation): Refutation {
  const [move = '', ...line] = played.moves;
  const {
    before,
    after,
    role,
    captured,
    move: { to },
  } = playMove(positionFromFen(fen), move);
  const sizeOf = ({ gain, mates }: CutLine) => (mates ? Infinity : gain);
  const lost = sizeOf(cutLine(after, line, before.board));
  // What the move wins itself is not missed.
  const givenBack = role === 'king' ? 0 : Math.max(0, threatTo(after, to));
  const missed = sizeOf(cutLine(before, best.moves)) - Math.max(0, (captured ? WORTH[captured] : 0) - givenBack);
  const stake = tellStake(before.turn, best.score, played.score);
  const punishment = explainRefutation({ fen, move, line, best: best.moves[0], stake });
  const isRuin =
    punishment.motifs.length > 0 && -winningChances(played.score) > Math.max(0, winningChances(best.score));
  if (isRuin || lost >= missed) return punishment;
  return explainMissed({ fen, move, bestLine: best.moves }) ?? punishment;
}

/** Compares two lines from `fen`. The first move of `played` is the one that is judged. */
export function compareLines(fen: string, played: Variation, rival: Variation): Judgement {
  const [move = ''] = played.moves;
  const lead = winningChances(rival.score) - winningChances(played.score);
  const best = lead > 0 && rival.moves[0] !== move ? rival : played;
  const drop = best === played ? 0 : lead;
  const severity = severityOf(drop);
  const scores = { before: best.score, after: played.score, drop, severity };
  const judgement = { move, ...scores, best: best.moves[0] ?? move, bestLine: best.moves };
  if (severity !== 'mistake' && severity !== 'blunder') return judgement;
  return { ...judgement, refutation: whyWorse(fen, played, best) };
}

/** One search of both moves takes them to the same depth. */
export async function compareMoves(
  engine: Engine,
  { fen, move, best }: { fen: string; move: string; best: string },
  { nodes, signal }: SearchOptions & { nodes: number },
): Promise<Judgement> {
  const { lines } = await engine.search({ fen, nodes, among: [best, move], lines: 2 }, signal);
  const played =
    lines.find(({ moves }) => moves[0] === move) ??
    (await engine.search({ fen, nodes: nodes / 2, among: [move] }, signal)).lines[0];
  return compareLines(fen, played, lines[0]);
}
