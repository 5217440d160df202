export { controlMap, countingOn } from './control/counting';
export type { Flag } from './control/flags';
export { findKingLines, type KingLines } from './control/king-lines';
export { statusesOn, type Rule, type Status } from './control/status';
export { survey, type Survey } from './control/survey';
export { positionFromFen, readFen, type FenReading } from './fen';
export { bestExchange, hangingPieces } from './hanging';
