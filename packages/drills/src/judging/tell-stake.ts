import { winningChances, type Score } from '@chessdrills/chess';
import { opposite, type Color } from 'chessops';
import { explain, type Reason } from './account';

/** In winning chances. They are about one pawn and three. */
const LEAD = { clear: 0.2, winning: 0.5 };

function codeFor(before: number, after: number) {
  if (after >= LEAD.clear) return 'stake.shrinks';
  if (before >= LEAD.clear) {
    if (after <= -LEAD.clear) return 'stake.turns';
    return before >= LEAD.winning ? 'stake.winGone' : 'stake.leadGone';
  }
  if (after <= -LEAD.winning && before > -LEAD.winning) return 'stake.losing';
  if (before <= -LEAD.clear) return 'stake.harder';
  return after <= -LEAD.clear ? 'stake.worse' : 'stake.tilts';
}

/** What a mistake cost, where no material or mate shows it. Both scores are for `side`, who played it. */
export function tellStake(side: Color, before: Score, after: Score): Reason {
  return explain(codeFor(winningChances(before), winningChances(after)), { side, opponent: opposite(side) });
}
