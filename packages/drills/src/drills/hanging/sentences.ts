/**
 * What comes of taking a piece: a verdict, and then why. They speak of its square alone, as no engine has looked at the
 * rest. `won` and `lost` are the pieces that `side` takes and gives up.
 */
export const EXCHANGES = {
  'exchange.hangs': '{piece} hangs.',
  'exchange.safe': '{piece} does not hang.',
  'exchange.unattacked': 'Nothing attacks it.',
  'exchange.kingCannotTake': 'It is defended, so {attacker:piece} cannot take it.',
  'exchange.attackerPinned': '{attacker:piece} is pinned, so it cannot take.',
  'exchange.free': 'After {line}, nothing can take back.',
  'exchange.freeWithPromotion': 'After {line}, a pawn has promoted and nothing can take back.',
  'exchange.won': 'After {line}, {side} has won {won:material} for {lost:material}.',
  'exchange.lost': 'After {line}, {side} has lost {lost:material} for {won:material}.',
  'exchange.lostWithPromotion':
    'After {line}, {side} has lost {lost:material} for {won:material}, and a pawn promotes.',
  'exchange.even': '{line} is an even trade: {won:material} for {lost:material}.',
} as const;

/** Where the engine disagrees with the exchange. */
export const DOUBTS = {
  'doubt.trap': '{piece} is a trap: it seems to hang, but {move} fails.',
  'doubt.gainsNothing': '{piece} seems to hang, but the engine finds no gain in taking it: {line}.',
  'doubt.tactic': '{piece} does not hang by the exchange on its square, but {line} wins all the same.',
} as const;

export const RECAPS = {
  'hanging.doubtful': 'Either answer was right on {squares}.',
  'hanging.none': 'Nothing hangs.',
  'hanging.found': 'You found {squares}.',
  'hanging.missed': 'You missed {squares}.',
  'hanging.wronglyTicked': 'You wrongly ticked {squares}.',
} as const;
