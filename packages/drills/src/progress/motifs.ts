import { MOTIFS, type Motif } from '@chessdrills/chess';
import { isRight, isSafe, type GivenReply, type TacticQuestion } from '../tactics/question';
import { WINDOWS } from './settings';
import { note, talliesOf, type Skills, type Tally } from './skills';

/** After "Safe or not?" or "What's the threat?". Only the main motif is blamed, as the others follow from it. */
export function withTactic(skills: Skills, question: TacticQuestion, given: GivenReply): Skills {
  const [name, motifs] = [isSafe(question) ? 'safe' : question.motifs[0], { ...skills.motifs }];
  if (name) note(motifs, name, isRight(question, given) ? 0 : 1, WINDOWS.motifs);
  return { ...skills, motifs };
}

/** A tally's `squares` are questions here. `safe` is of those where nothing was wrong. */
export function motifTallies({ motifs = {} }: Skills): { unsafe: Tally<Motif>[]; safe?: Tally } {
  return { unsafe: talliesOf(motifs, MOTIFS), safe: talliesOf(motifs, ['safe'])[0] };
}
