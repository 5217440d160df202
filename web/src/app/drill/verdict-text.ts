import type { VerdictOf } from '@chessdrills/contracts/http';
import { errorHeadline } from '../shared/count/verdict-text';

export function verdictText({ outcome, error, millis }: VerdictOf<'count'>): { headline: string; detail: string } {
  switch (outcome) {
    case 'answered':
      return { headline: errorHeadline(error), detail: `in ${(millis / 1000).toFixed(1)} s` };
    case 'timedOut':
      return { headline: 'Out of time', detail: `Scored as zeros: off by ${error}` };
    case 'forgiven':
      return { headline: 'Out of time', detail: 'Forgiven this time' };
    case 'void':
      return { headline: 'Not scored', detail: 'The server was interrupted' };
  }
}
