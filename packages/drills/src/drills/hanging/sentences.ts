/** What comes of taking a piece: a verdict, and then why. `won` and `lost` are the pieces that `side` takes and gives up. */
export const EXCHANGES = {
  'exchange.hangs': '{piece} hangs.',
  'exchange.safe': '{piece} is safe.',
  'exchange.unattacked': 'Nothing attacks it.',
  'exchange.kingCannotTake': 'It is defended, so {attacker:piece} cannot take it.',
  'exchange.attackerPinned': '{attacker:piece} is pinned, so it cannot take.',
  'exchange.free': '{line} wins it for nothing.',
  'exchange.freeWithPromotion': '{line} wins it for nothing, and a pawn promotes.',
  'exchange.won': 'After {line}, {side} has won {won:material} for {lost:material}.',
  'exchange.lost': 'After {line}, {side} has lost {lost:material} for {won:material}.',
  'exchange.lostWithPromotion':
    'After {line}, {side} has lost {lost:material} for {won:material}, and a pawn promotes.',
  'exchange.even': '{line} is an even trade: {won:material} for {lost:material}.',
} as const;

export const RECAPS = {
  'hanging.none': 'Nothing hangs.',
  'hanging.found': 'You found {squares}.',
  'hanging.missed': 'You missed {squares}.',
  'hanging.wronglyTicked': 'You wrongly ticked {squares}.',
} as const;
