import type { ReportKind } from '@chessdrills/contracts/http';

export const REPORT_KINDS: Record<ReportKind, string> = {
  wrongCount: 'A count is wrong',
  unclearExplanation: 'The explanation is unclear',
  badPosition: 'The position is unsuitable',
  other: 'Something else',
};
