import type { Standing } from '@chessdrills/contracts/http';

const REASONS = {
  suspended: { tag: 'Suspended', text: 'You are off the lists while your account is suspended. Your record is kept.' },
  unlisted: {
    tag: 'Unlisted',
    text: 'An operator has taken you off the lists. Your record is kept, and you can still play.',
  },
  withheld: {
    tag: 'Awaiting review',
    text: 'Your record is waiting for a routine check, and is off the public lists until an operator has looked. Strong play can prompt one. You need not do anything: your answers are kept, and you can play on.',
  },
};

/** What keeps a player off every list and table, however they score. */
export function keptOff(missing: Standing['missing'] = []) {
  return (['suspended', 'unlisted', 'withheld'] as const)
    .filter((reason) => missing.includes(reason))
    .map((reason) => ({ ...REASONS[reason], isPenalty: reason !== 'withheld' }));
}
