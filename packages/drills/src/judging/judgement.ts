import { severityOf, winningChances, type Score, type Severity } from '@chessdrills/chess';
import type { Variation } from '@chessdrills/engine';
import { explainRefutation } from './explain';
import type { Refutation } from './schemas';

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

/** Compares two lines from `fen`. The first move of `played` is the one that is judged. */
export function compareLines(fen: string, played: Variation, rival: Variation): Judgement {
  const [move = '', ...line] = played.moves;
  const lead = winningChances(rival.score) - winningChances(played.score);
  const best = lead > 0 && rival.moves[0] !== move ? rival : played;
  const drop = best === played ? 0 : lead;
  const severity = severityOf(drop);
  const scores = { before: best.score, after: played.score, drop, severity };
  const judgement = { move, ...scores, best: best.moves[0] ?? move, bestLine: best.moves };
  if (severity !== 'mistake' && severity !== 'blunder') return judgement;
  return { ...judgement, refutation: explainRefutation({ fen, move, line }) };
}
