import { positionFromFen, SIDES, winningChances, type Severity } from '@chessdrills/chess';
import type { Judgement } from '@chessdrills/drills';
import { opposite } from 'chessops';
import { evaluationText } from '../../../engine/evaluation-text';
import type { Findings, Subject } from './examine';

/** Beyond these chances even a lost rook hardly moves them, so no move is praised. */
const DECIDED = 0.9;

const VERDICTS: Record<Severity, (move: string) => string> = {
  holds: (move) => `${move} holds.`,
  inaccuracy: (move) => `${move} is an inaccuracy.`,
  mistake: (move) => `${move} is a mistake.`,
  blunder: (move) => `${move} is a blunder.`,
};

export function verdictOn({ move, best, severity, before }: Judgement): string {
  if (move === best) return `${move} is the best move.`;
  const isDecided = Math.abs(winningChances(before)) > DECIDED;
  return isDecided && severity === 'holds' ? `${move} does not change the likely result.` : VERDICTS[severity](move);
}

export function noThreatText(fen: string): string {
  const position = positionFromFen(fen);
  return position.isCheck()
    ? `${SIDES[position.turn]} must answer the check.`
    : `${SIDES[opposite(position.turn)]} has no serious threat.`;
}

/** Empty if the position can be evaluated. */
export function whyNoEvaluation({ impossible, isOver }: Subject): string {
  if (impossible) return `The engine cannot analyse a position that no game could reach: ${impossible}.`;
  return isOver ? 'The game is over, so there is no move to find.' : '';
}

/** What a screen reader is told, once all is known. The reasons are left to be read. */
export function summaryOf(subject: Subject, { best, judgement, threat }: Findings): string {
  if (threat === undefined && !subject.impossible) return '';
  return [
    judgement?.refutation && verdictOn(judgement),
    best ? `${evaluationText(best.evaluation).spoken}. The best move is ${best.line[0]}.` : whyNoEvaluation(subject),
    threat && `The threat is ${threat.line[0]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
