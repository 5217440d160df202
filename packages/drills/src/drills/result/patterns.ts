import { materialLead, readFen } from '@chessdrills/chess';
import type { Pattern } from '../../progress/trials';
import type { ResultQuestion } from './make-question';

type Facts = Pick<ResultQuestion, 'fen' | 'result'>;

/** In pawns, for White. */
function leadIn({ fen }: Facts): number {
  const reading = readFen(fen);
  return 'error' in reading ? 0 : materialLead(reading.position.board, 'white');
}

export function patternOf(facts: Facts): Pattern | undefined {
  if (facts.result === 'draw') return 'draw';
  return (facts.result === 'white' ? -1 : 1) * leadIn(facts) > 0 ? 'upset' : undefined;
}

/**
 * Each result stays as likely as the others, in positions where the material does not tell them apart. For draws it is
 * nearly level. For upsets it is not, and `isUpset`, a toss of a coin, says which side wins.
 */
export function trains(facts: Facts, pattern: Pattern | undefined, isUpset: boolean): boolean {
  const lead = Math.abs(leadIn(facts));
  if (pattern === 'draw') return lead <= 1;
  return lead > 0 && (facts.result === 'draw' || (patternOf(facts) === 'upset') === isUpset);
}
