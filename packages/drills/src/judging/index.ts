export type { ArrowKind } from './arrows';
export { decidingMove, type Decision } from './deciding-move';
export { explainRefutation, explainSound, explainThreat } from './explain';
export { findThreat } from './find-threat';
export { judgeMove, type JudgedMove } from './judge-move';
export type { Judgement } from './judgement';
export { NODES, type SearchOptions } from './nodes';
export { reviewLine, type Evaluation, type Mistake, type LineReview, type ReviewOptions } from './review-line';
export type { Arrow, Refutation } from './schemas';
