import { afterPassing, cutLine, playLine, positionFromFen, type Motif } from '@chessdrills/chess';
import { opposite, type Board, type Chess } from 'chessops';
import { inEnglish } from '../explanations/english';
import { explainer, placed, type Explanation } from '../explanations/explanation';
import { moveArrow } from './arrows';
import type { Refutation } from './schemas';
import { JUDGING } from './sentences';

type Reason = Explanation<keyof typeof JUDGING>;
const explain = explainer(JUDGING);

/** The opponent's move that led to a position, in SAN, and the position before it. With both, the words say what it did. */
interface LastMove {
  lastMove?: string;
  previousFen?: string;
}

function punishment(start: Chess, whole: readonly string[], since: Board, opening: Reason[] = []): Refutation {
  const { plies, mates } = cutLine(start, whole, since);
  const [first] = plies;
  const line = first ? plies.map(({ san }) => san) : whole.slice(0, 4);
  const [motifs, explanations]: [Motif[], Reason[]] = [[], [...opening]];
  if (mates) motifs.push('mate');
  else if (first?.captured && start.board.has(first.move.to)) {
    const motif = plies[1]?.move.to === first.move.to ? 'miscount' : 'hanging';
    motifs.push(motif);
    explanations.push(explain(`tactic.${motif}`, { piece: placed(start.board, first.move.to) }));
  }
  explanations.push(explain(mates ? 'line.mates' : first ? 'line.wins' : 'line.best', { line, side: start.turn }));
  const arrows = first ? [moveArrow(first, 0)] : [];
  return { line, motifs, arrows, reason: inEnglish(JUDGING, explanations), explanations };
}

/** Why `move` fails in `fen`. `line` is the engine's uncut line after it. Every move is in SAN. */
export function explainRefutation(bad: { fen: string; move: string; line: readonly string[] }): Refutation {
  const before = positionFromFen(bad.fen);
  return punishment(playLine(before, [bad.move])[0]?.after ?? before, bad.line, before.board);
}

/** What threatens the side to move in `fen`. `line` is the engine's uncut line after a pass. */
export function explainThreat(threat: { fen: string; line: readonly string[] } & LastMove): Refutation {
  const start = afterPassing(positionFromFen(threat.fen));
  if (!start) throw new Error('A side in check cannot pass');
  const opening = explain('threat.move', { side: start.turn, move: threat.line[0] ?? '' });
  return punishment(start, threat.line, start.board, [opening]);
}

/** Why `move` is safe in `fen`, or with no move, why nothing is threatened. Each trap begins with the opponent's capture. */
export function explainSound(
  sound: { fen: string; move?: string; traps: readonly (readonly string[])[] } & LastMove,
): Refutation {
  const { fen, move, traps } = sound;
  const explanations = [
    move ? explain('sound.safe', { move }) : explain('sound.noThreat', { side: opposite(positionFromFen(fen).turn) }),
  ];
  const line = traps[0]?.slice(0, 2) ?? [];
  return { line, motifs: [], arrows: [], reason: inEnglish(JUDGING, explanations), explanations };
}
