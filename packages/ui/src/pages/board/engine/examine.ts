import { nodeOf, positionFromFen, statusOf, whyImpossible, type GameTree } from '@chessdrills/chess';
import { findThreat, judgeMove, type Evaluation, type Judgement, type Refutation } from '@chessdrills/drills';
import type { Engine } from '@chessdrills/engine';
import { evaluationFor } from '../../../engine/evaluation-text';

/** About a third of a second on a laptop. A search cannot be cut short, so a step may wait that long for its turn. */
const NODES = 250_000;

/** All that the findings depend on. */
export interface Subject {
  fen: string;
  /** Why no game could reach the position, if none could. */
  impossible?: string;
  /** By the rules. The position in which a player resigned is worth a look. */
  isOver: boolean;
  /** The last move, with the position before it. */
  last?: { fen: string; move: string };
}

/** Each part is undefined until it is known, and null if there is none. */
export interface Findings {
  best?: { evaluation: Evaluation; line: string[] } | null;
  judgement?: Judgement | null;
  threat?: Refutation | null;
}

export function subjectOf(game: GameTree): Subject {
  const { fen, parent, played, declared } = nodeOf(game);
  const { ending } = statusOf(game);
  const last = played && { fen: nodeOf(game, parent).fen, move: played.san };
  return {
    fen,
    impossible: whyImpossible(fen),
    isOver: ending !== undefined && ending !== declared,
    last: last && !whyImpossible(last.fen) ? last : undefined,
  };
}

async function bestIn(engine: Engine, fen: string, signal: AbortSignal) {
  const [{ score, moves }] = (await engine.search({ fen, nodes: NODES }, signal)).lines;
  return { evaluation: evaluationFor(positionFromFen(fen).turn, score), line: moves };
}

/** Yields the findings each time that a part is added to those known. */
export async function* examine(engine: Engine, subject: Subject, known: Findings, signal: AbortSignal) {
  const { fen, impossible, isOver, last } = subject;
  if (impossible) return;
  let findings = known;
  if (findings.best === undefined) {
    yield (findings = { ...findings, best: isOver ? null : await bestIn(engine, fen, signal) });
  }
  if (findings.judgement === undefined) {
    const judgement = last ? await judgeMove(engine, last.fen, last.move, { signal }) : null;
    yield (findings = { ...findings, judgement });
  }
  if (findings.threat === undefined) {
    yield { ...findings, threat: isOver ? null : ((await findThreat(engine, fen, { signal })) ?? null) };
  }
}
