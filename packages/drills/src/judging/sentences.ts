export const JUDGING = {
  'tactic.hanging': '{piece} is undefended.',
  'tactic.miscount': '{piece} is not defended well enough.',
  'line.mates': '{line} is checkmate.',
  'line.wins': 'After {line}, {side} has won material.',
  'line.best': "{side}'s best line is {line}.",
  'threat.move': '{side} threatens {move}.',
  'sound.safe': '{move} is safe.',
  'sound.noThreat': '{side} threatens nothing.',
} as const;
