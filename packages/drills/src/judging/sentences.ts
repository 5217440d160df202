/** What the mistake did. A piece that it moved is named where it stood before. */
const CAUSES = {
  'cause.moved': '{move} puts the {role} where {attacker:piece} can take it.',
  'cause.captured': '{move} takes {taken:piece}, which is defended by {attackers:pieces}.',
  'cause.ignored': '{piece} was already attacked by {attackers:pieces}, and {move} leaves it there.',
  'cause.opened': '{move} opens the line from {attacker:piece} to {piece}.',
  'cause.onlyDefender': '{defender:piece} was the only defender of {piece}, and {move} moves it away.',
  'cause.deserted': '{defender:piece} was needed to defend {piece}, and {move} moves it away.',
  'cause.blocked': '{move} cuts {defender:piece} off from {piece}, which it was defending.',
  'cause.unguarded': '{defender:piece} was guarding {square}, and {move} moves it away.',
  'cause.ignoredMate': '{side} was threatening {mate:move}, and {move} does not stop it.',
  'cause.fork': '{move} walks into a fork.',
  'cause.linedUp': '{move} lines up {front:piece} with {behind:piece}.',
  'cause.discovery': '{move} puts the {role} in line with {attacker:piece}.',
  'cause.trapped': '{move} leaves the {role} short of squares.',
  'cause.missed': '{move} misses {best:move}.',
} as const;

/** Each speaks of the position after its own move, or with no move, of the one where the line begins. */
const TACTICS = {
  'loose.attacked': '{piece} is attacked by {attackers:pieces}, and nothing defends it.',
  'loose.undefended': 'Nothing defends the {role}.',
  'miscount.cheaperAttacker': '{piece} is defended, but it is worth more than {attacker:piece}, which attacks it.',
  'miscount.worthMore': 'The {role} is defended, but it is worth more than a {attacker:role}.',
  'miscount.outnumbered': '{piece} is attacked by {attackers:pieces}, and defended only by {defenders:pieces}.',
  'miscount.count': 'On {square}, {side} has {attackers:material} against {defenders:material}.',

  'fork.pieces': '{move} forks {targets:pieces}.',
  'fork.check': '{move} checks the king and attacks {targets:pieces} at the same time.',
  'fork.undefended': '{move} attacks both {first:piece} and {loose:piece}, which is undefended.',
  'fork.bothUndefended': '{move} attacks {targets:pieces}, and neither is defended.',
  'fork.checkAndUndefended': '{move} checks the king and attacks {loose:piece}, which is undefended.',
  'fork.mate': '{move} attacks {target:piece} and threatens {mate:move} at the same time.',
  'fork.afterRecapture':
    'Answering {move} with {recapture:move} runs into {blow:move}, which forks the king and the {role}.',

  'pin.made': '{move} pins {front:piece} to {behind:piece}.',
  'pin.attacked': '{move} attacks {front:piece}, which {pinner:piece} pins to {behind:piece}.',
  'pin.defender': '{front:piece} cannot answer {move} with a capture, as {pinner:piece} pins it to its king.',
  'pin.costlyDefender':
    '{front:piece} cannot afford to answer {move} with a capture, as {pinner:piece} pins it to {behind:piece}.',
  'pin.broken': '{front:piece} was pinned, and {move} exposes {behind:piece} to {pinner:piece}.',

  'skewer.made': '{move} is a skewer: when {front:piece} steps aside, {behind:piece} falls.',

  'discovery.attack': '{move} uncovers {attacker:piece}, which attacks {target:piece}.',
  'discovery.attackWithCheck': '{move} gives check and uncovers {attacker:piece}, which attacks {target:piece}.',
  'discovery.twoAttacks': '{move} attacks {second:piece} and uncovers {attacker:piece}, which attacks {target:piece}.',
  'discovery.check': '{move} uncovers a check from {attacker:piece}.',
  'discovery.checkWithAttack': '{move} uncovers a check from {attacker:piece}, and attacks {second:piece}.',
  'discovery.doubleCheck': '{move} is a double check with {attacker:piece}, so the king must move.',

  'trapped.noSafeSquare': '{move} traps {piece}, which has no safe square.',
  'trapped.noMove': '{move} traps {piece}, which has nowhere to go.',

  'overload.removed': '{move} removes {defender:piece}, which defends {guarded:piece}.',
  'overload.drawn': '{move} draws {defender:piece} away from the defence of {guarded:piece}.',
  'overload.driven': '{move} drives {defender:piece} away from the defence of {guarded:piece}.',
  'overload.removedGuard': '{move} removes {defender:piece}, which guards {square}.',
  'overload.drawnGuard': '{move} draws away {defender:piece}, which guards {square}.',
  'overload.drivenGuard': '{move} drives away {defender:piece}, which guards {square}.',
  'overload.removedFirst': '{move} removes a defender of {guarded:piece}, so {recapture:move} is met by {blow:move}.',
  'overload.tied':
    '{defender:piece} has too much to do: if it answers {move} with {recapture:move}, {blow:move} follows.',

  'mate.backRank': '{move} is a back-rank mate: {king:piece} is shut in by its own pieces.',
  'mate.smothered': '{move} is a smothered mate: {king:piece} is surrounded by its own pieces.',
  'mate.supported': '{move} is mate: {helper:piece} protects the {role}, and the king has no escape.',
  'mate.net': '{move} is mate: the king has no escape, as {helpers:pieces} {helpers:covers|cover} {squares}.',
  'mate.alone': '{move} is mate: {king:piece} has no escape.',
  'mate.afterRecapture': 'Answering {move} with {recapture:move} allows {blow:move}.',
  'mate.threatened': '{move} threatens {mate:move}, and stopping it costs material.',

  'promotion.promotes': '{pawn:piece} gets through to {square}.',
  'promotion.costs': 'It costs material to stop {pawn:piece} from queening.',
} as const;

/** The moves, and what comes of them. `won` and `lost` leave out what is traded evenly. */
const LINES = {
  'line.begins': 'The combination begins with {line}.',
  'line.attacks': '{move} attacks {piece}.',
  'line.noMotif': 'No single tactic explains it.',
  'line.matesAtOnce': '{move} allows mate in one.',
  'line.mates': '{move} allows mate in {number}: {line}.',
  'line.wins': 'After {line}, {side} has won {won:material}.',
  'line.winsFor': 'After {line}, {side} has won {won:material} for {lost:material}.',
  'line.queens': 'After {line}, {side} has a new queen.',
  'line.gains': 'After {line}, {side} has gained material.',
  'line.winsBack': 'After {line}, {side} has won back {won:material}.',
  'line.regains': 'After {line}, {side} has won back material.',
  'line.stronger': "No simple tactic punishes {move}. The engine's answer to it is {line}.",
  'line.better': '{best:move} was stronger.',
  'line.draws': '{move} ends the game in a draw.',
  'line.wouldMate': 'That would force mate in {number}: {line}.',
  'line.wouldWin': 'After {line}, {side} would have won {won:material}.',
  'line.wouldWinFor': 'After {line}, {side} would have won {won:material} for {lost:material}.',
  'line.wouldQueen': 'After {line}, {side} would have a new queen.',
  'line.wouldGain': 'After {line}, {side} would have gained material.',

  'stake.shrinks': '{side} is still ahead, but by much less.',
  'stake.winGone': '{side} was winning, and the game is now about level.',
  'stake.leadGone': '{side} stood better, and the game is now about level.',
  'stake.turns': '{side} stood better, and now stands worse.',
  'stake.tilts': 'The game is still close, but it has swung towards {opponent:side}.',
  'stake.worse': 'The game was about level, and {side} now stands worse.',
  'stake.losing': '{side} was still in the game, and is now losing.',
  'stake.harder': 'It makes a bad position much worse for {side}.',

  'free.threatens': '{side} threatens {move}.',
  'free.uncovered': 'The last move, {move}, opened the line from {attacker:piece} to {square}.',
  'free.stronger': "No simple tactic follows. The engine's line begins {line}.",
} as const;

/** Why nothing is wrong. `side` is the opponent, and `line` its try. */
const SOUND = {
  'sound.safe': '{move} is safe.',
  'sound.mates': '{move} is checkmate.',
  'sound.noThreat': '{side} has no threat.',
  'sound.unattacked': 'Nothing attacks {piece}.',
  'sound.noCaptures': "None of {player:side}'s pieces is attacked.",
  'sound.attacksDefended': '{move} attacks {piece}, but it is defended by {defenders:pieces}.',
  'sound.kingCannotTake': '{piece} is defended, so the king cannot take it.',
  'sound.attackerPinned': '{attacker:piece} is pinned, so it cannot take {piece}.',
  'sound.inCheck': '{side} must answer the check, and has no time to take {piece}.',
  'sound.defended': '{piece} is defended by {defenders:pieces}.',
  'sound.even': '{line} would only be an even trade.',
  'sound.trade': 'It takes {taken:material}, so {line} only completes an even trade.',
  'sound.loses': 'After {line}, {side} would have lost {lost:material}.',
  'sound.losesFor': 'After {line}, {side} would have lost {lost:material} for {won:material}.',
  'sound.behind': 'After {line}, {side} would have lost material.',
  'sound.trap': '{move} seems to win {piece}, but it fails.',
  'sound.trapMated': 'It allows mate in {number}: {line}.',
  'sound.trapLevel': 'After {line}, {side} would have won nothing.',
  'sound.trapCompensated': '{move} takes {piece}, but the engine finds enough in return after {line}.',
} as const;

export const JUDGING = { ...CAUSES, ...TACTICS, ...LINES, ...SOUND };
