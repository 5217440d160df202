import type { Survey } from '@chessdrills/chess';
import { inEnglish } from '../../explanations/english';
import { PLAIN, whyBothAccepted } from '../board/plain';
import { exchangeOutcome, OUTCOMES } from './exchange-outcome';
import type { AskedSquare } from './question';
import type { SquareSolution } from './schemas';

const SENTENCES = { ...PLAIN, ...OUTCOMES };

/** What a square's explanation ends with, after each piece's reason. */
export function conclusionOn(surveyed: Survey, asked: AskedSquare): Pick<SquareSolution, 'reason' | 'explanations'> {
  const outcome = exchangeOutcome(surveyed.position, asked.square);
  const explanations = [
    ...(asked.plain ? whyBothAccepted(surveyed, asked, asked.plain) : []),
    ...(outcome ? [outcome] : []),
  ];
  return { reason: inEnglish(SENTENCES, explanations), explanations };
}
