import type { Verdict } from '@chessdrills/contracts/http';
import { errorHeadline } from '../count/verdict-text';

export interface VerdictText {
  headline: string;
  detail: string;
}

/** A drill's own words for an answer and for what a timeout costs. */
type Wording = Partial<VerdictText> & { timedOut?: string };

export function verdictText({ outcome, error, millis }: Verdict, wording: Wording = {}): VerdictText {
  switch (outcome) {
    case 'answered':
      return {
        headline: wording.headline ?? errorHeadline(error),
        detail: wording.detail ?? `in ${(millis / 1000).toFixed(1)} s`,
      };
    case 'timedOut':
      return { headline: 'Out of time', detail: wording.timedOut ?? `Scored as zeros: off by ${error}` };
    case 'forgiven':
      return { headline: 'Out of time', detail: 'Forgiven this time' };
    case 'void':
      return { headline: 'Not scored', detail: 'The server was interrupted' };
  }
}

/** A verdict as it is announced. */
export function spoken({ headline, detail }: VerdictText, explanation: string[]): string {
  return [headline, detail, ...explanation].join('. ');
}
