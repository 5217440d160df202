/** Why a piece counts on a square, or does not. `target` is the piece on that square, and `front` those in between. */
export const REASONS = {
  'count.covers': '{piece} covers {square}.',
  'count.attacks': '{piece} attacks {target:piece}.',
  'count.defends': '{piece} defends {target:piece}.',
  'count.coversFromBehind': '{piece} covers {square} from behind {front:pieces}.',
  'count.attacksFromBehind': '{piece} attacks {target:piece} from behind {front:pieces}.',
  'count.defendsFromBehind': '{piece} defends {target:piece} from behind {front:pieces}.',
  'count.coversByXray': '{piece} covers {square} by x-ray through {front:pieces}.',
  'count.attacksByXray': '{piece} attacks {target:piece} by x-ray through {front:pieces}.',
  'count.defendsByXray': '{piece} defends {target:piece} by x-ray through {front:pieces}.',
  'count.stuck': '{piece} is stuck behind {front:pieces}, which {front:does|do} not count here.',

  'count.pinned': '{piece} is pinned by {pinners:pieces}.',
  'count.staysPinned': '{piece} stays pinned by {pinners:pieces}, even if {joining:pieces} {joining:joins|join} in.',
  'count.takesPinner': '{piece} is pinned by {pinner:piece}, but can capture it.',
  'count.coversAlongPin': '{piece} is pinned by {pinners:pieces}, but may move along the pin, so it covers {square}.',
  'count.coversThroughPinner':
    '{piece} is pinned by {pinners:pieces}, but may move along the pin, so it covers {square} by x-ray through {front:pieces}.',
  'count.attacksThroughPinner':
    '{piece} is pinned by {pinners:pieces}, but may move along the pin, so it attacks {target:piece} by x-ray through {front:pieces}.',
  'count.defendsThroughPinner':
    '{piece} is pinned by {pinners:pieces}, but may move along the pin, so it defends {target:piece} by x-ray through {front:pieces}.',
  'count.releasedByPinner':
    '{piece} is pinned by {pinner:piece}, but counts because the {role} would give up the pin by joining in on {square}.',
  'count.releasedByPinners':
    '{piece} is pinned by {pinners:pieces}, but counts because they would give up the pin by joining in on {square}.',

  'count.givesCheck': '{piece} gives check.',
  'count.givesNoCheck': "{piece} does not count: on a king's square, only pieces that give check do.",
  'count.inCheck':
    '{piece} does not count: its king is in check from {checkers:pieces}, and a move to {square} would not stop that.',
  'count.inDoubleCheck': '{piece} cannot move: its king is in double check from {checkers:pieces}.',
  'count.takesChecker': '{piece} attacks {target:piece}, and taking the checking piece would answer the check.',
  'count.takesCheckerFromBehind':
    '{piece} attacks {target:piece} from behind {front:pieces}, and taking the checking piece would answer the check.',
  'count.takesCheckerByXray':
    '{piece} attacks {target:piece} by x-ray through {front:pieces}, and taking the checking piece would answer the check.',
  'count.takesCheckerEnPassant': '{piece} can answer the check by capturing en passant on {square}.',
  'count.blocksCheck':
    '{piece} covers {square}, and the check does not stop it, as {square} lies between its king and {checkers:pieces}.',
  'count.blocksCheckFromBehind':
    '{piece} covers {square} from behind {front:pieces}, and the check does not stop it, as {square} lies between its king and {checkers:pieces}.',
  'count.blocksCheckByXray':
    '{piece} covers {square} by x-ray through {front:pieces}, and the check does not stop it, as {square} lies between its king and {checkers:pieces}.',

  'count.discoversCheck':
    '{piece} attacks {target:piece}, and would take it with discovered check from {checker:piece}.',
  'count.noTimeToRecapture':
    '{piece} has no time to recapture: {discoverer:piece} would take with discovered check from {checker:piece}.',

  'count.coversBySkewer':
    '{piece} covers {square} through {front:pieces}: it is a skewer, as the check cannot be met by a block or a capture.',
  'count.attacksBySkewer':
    '{piece} attacks {target:piece} through {front:pieces}: it is a skewer, as the check cannot be met by a block or a capture.',
  'count.defendsBySkewer':
    '{piece} defends {target:piece} through {front:pieces}: it is a skewer, as the check cannot be met by a block or a capture.',
  'count.noSkewer':
    '{piece} is blocked by {front:pieces}: it is no skewer, as the check can be met by a block or a capture.',
  'count.blockedByEnemyKing': '{piece} is blocked by {front:pieces}: an enemy king gives way only in a skewer.',

  'count.coversBehindKing':
    '{piece} covers {square} from behind {front:pieces}: by convention, a king does not block its own pieces while no enemy contests {square}.',
  'count.attacksBehindKing':
    '{piece} attacks {target:piece} from behind {front:pieces}: by convention, a king does not block its own pieces while no enemy contests {square}.',
  'count.defendsBehindKing':
    '{piece} defends {target:piece} from behind {front:pieces}: by convention, a king does not block its own pieces while no enemy contests {square}.',
  'count.stuckBehindKing':
    '{piece} is stuck behind {front:pieces}: by convention, pieces count through their own king only while no enemy contests {square}.',

  'count.coversAfterEscape': '{piece} must step out of check, but still covers {square} from {escapes:anySquare}.',
  'count.attacksAfterEscape':
    '{piece} must step out of check, but still attacks {target:piece} from {escapes:anySquare}.',
  'count.defendsAfterEscape':
    '{piece} must step out of check, but still defends {target:piece} from {escapes:anySquare}.',
  'count.drivenAway': '{piece} is in check, and has no move that keeps it next to {square}.',
  'count.defendsDespiteDiscovery':
    '{piece} defends {target:piece}, and is the one defender that a discovered check does not stop.',
  'count.coversUnsafely': '{piece} covers {square}: a king counts even where it could not safely go.',
  'count.attacksUnsafely': '{piece} attacks {target:piece}: a king counts even where it could not safely go.',
} as const;

export const RECAPS = {
  'count.timedOut': 'You were asked {squares}.',
  'count.allRight': 'You counted {squares} rightly.',
  'count.missedOne': '{square} is {right:counts}, not {given:counts}.',
  'count.missedTwo':
    '{square} is {right:counts}, not {given:counts}; {square2:square} is {right2:counts}, not {given2:counts}.',
  'count.missedThree':
    '{square} is {right:counts}, not {given:counts}; {square2:square} is {right2:counts}, not {given2:counts}; {square3:square} is {right3:counts}, not {given3:counts}.',
} as const;
