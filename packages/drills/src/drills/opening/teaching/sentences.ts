import { explainer } from '../../../explanations/explanation';

/** What a move does, and how one compares with the prepared move. */
export const TEACHING = {
  'move.mates': '{move} is mate.',
  'move.stopsMate': '{move} stops the threat of {threat:move}.',
  'move.takesBack': '{move} takes back on {square}.',
  'move.takes': '{move} takes {target:piece}.',
  'move.takesUndefended': '{move} takes {target:piece}, which nothing defends.',
  'move.meetsCheck': '{move} meets the check from {checkers:pieces}.',
  'move.checks': '{move} gives check.',
  'move.escapes': '{move} moves the {role} away from the attack of {attackers:pieces}.',
  'move.defends': '{move} defends {defended:piece}, which {attackers:pieces} {attackers:attacks|attack}.',
  'move.pins': '{move} pins {front:piece} to {behind:piece}.',
  'move.attacks': '{move} attacks {targets:pieces}.',
  'move.aims': '{move} aims at {target:piece}, which only the king defends.',
  'move.challenges': '{move} challenges {targets:pieces}.',
  'move.supports': '{move} supports {supported:piece}.',
  'move.castles': 'The king leaves the centre, and the rook comes into play on {square}.',
  'move.develops': 'The {role} comes into play.',
  'move.developsToCentre': 'The {role} comes into play, and covers {squares} in the centre.',
  'move.takesCentre': 'The pawn takes a place in the centre.',
  'move.takesCentreAndFrees': 'The pawn takes a place in the centre, and opens a way for {freed:pieces}.',
  'move.frees': 'The pawn opens a way for {freed:pieces}.',
  'move.takesFile': 'The rook takes a file with no pawn of yours on it.',
  'move.coversCentre': 'The {role} now covers {squares} in the centre.',
  'move.guards': 'The pawn now guards {squares}.',
  'judged.sound': '{move} is a sound move.',
  'judged.soundButUnprepared': '{move} is a sound move, but you prepared {prepared:move}.',
  'judged.second': 'The engine prefers {best:move} to {move}.',
  'judged.unprepared': 'You played {move}, but you prepared {prepared:move}.',
} as const;

export const explain = explainer(TEACHING);
export type Remark = ReturnType<typeof explain<keyof typeof TEACHING>>;
