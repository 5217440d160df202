import type { DrillName, ReportKind } from '@chessdrills/contracts/http';

export const REPORT_KINDS: Record<ReportKind, string> = {
  wrongCount: 'A count is wrong',
  wrongAnswer: 'The solution is wrong',
  unclearExplanation: 'The explanation is unclear',
  badPosition: 'The position is unsuitable',
  other: 'Something else',
};

export function reportKindsFor(drill: DrillName): ReportKind[] {
  const wrong = drill === 'count' || drill === 'board' ? 'wrongCount' : 'wrongAnswer';
  return [wrong, 'unclearExplanation', 'badPosition', 'other'];
}
