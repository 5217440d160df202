export { isCrowded } from './crowding';
export { controlMap, countingOn } from './control/counting';
export type { Flag } from './control/flags';
export { findKingLines, type KingLines } from './control/king-lines';
export { plainCountingOn } from './control/plain-count';
export { statusesOn, type Rule, type Status } from './control/status';
export { survey, type Survey } from './control/survey';
export { looksLikeFen, positionFromFen, readFen, withoutCounters, type FenReading } from './fen';
export { attackBoard, attackersOf, moveBoard, moversTo, squaresAttackedBy, type SumBoard } from './game/attack-boards';
export { canBeMainLine, deleteMove, isOnMainLine, makeMainLine, tryMove, withComment, withTags } from './game/edit';
export { whyImpossible } from './game/impossible';
export { moveText, numberedMove, type MoveText } from './game/move-text';
export {
  afterMove,
  numberedPieces,
  numberPieces,
  pieceWithNumber,
  readSquare,
  type NumberedPiece,
  type NumberedPosition,
  type PieceNumbers,
  type SquareGiven,
} from './game/numbers';
export { draw, resign, resultOf, resume, statusOf, statusText, withResult, type GameStatus } from './game/status';
export {
  endOfLine,
  goTo,
  lineTo,
  newGame,
  nodeOf,
  play,
  positionOf,
  redo,
  START,
  undo,
  type Ending,
  type GameNode,
  type GameTree,
} from './game/tree';
export { bestExchange, hangingPieces, WORTH } from './hanging';
export type { Combination } from './motifs/combination';
export { findTactics, type Tactic } from './motifs/find-tactics';
export { bearingOn, mateThreat, matingMove, targetsOf, threatTo, worthOn, xraysOf } from './motifs/geometry';
export { MOTIFS, type Motif } from './motifs/motif';
export { allMoves, promotes, PROMOTIONS } from './moves/all-moves';
export { looksLikeMove, readMove, type MoveReading } from './moves/read-move';
export { landingSquare, legalMove, NOTATIONS, writeMove, type LegalMove, type Notation } from './moves/write-move';
export { cutLine, firstMoves, type CutLine } from './tactics/cut-line';
export { DROPS, scoreOfMove, severityOf, winningChances, type Score, type Severity } from './tactics/evaluation';
export { afterPassing, capturedSquare, materialLead, playLine, type Ply } from './tactics/lines';
export { listed, SIDES } from './words';
