import { MOTIFS, type Motif } from '@chessdrills/chess';
import { inEnglish } from '../explanations/english';
import { explainer } from '../explanations/explanation';
import type { CountedMistake } from './digest';
import type { Headline } from './schemas';

const HEADLINES = {
  'report.empty': 'No game has been reviewed yet.',
  'report.clean': 'The engine found no mistake of yours in these games.',
  'report.noMotif': 'No simple tactic explains your mistakes so far, so play through them with the engine’s lines.',
  'report.motif': '{count:number} of your {all:number} mistakes were {motif}.',
} as const;
const explain = explainer(HEADLINES);

export function headlineOf(games: number, mistakes: CountedMistake[]): Headline {
  const countOf = (motif: Motif) => mistakes.filter(({ motifs }) => motifs[0] === motif).length;
  const [motif = null] = MOTIFS.filter(countOf).sort((a, b) => countOf(b) - countOf(a));
  const without = games === 0 ? 'report.empty' : mistakes.length === 0 ? 'report.clean' : 'report.noMotif';
  const explanations = [
    motif ? explain('report.motif', { count: countOf(motif), all: mistakes.length, motif }) : explain(without, {}),
  ];
  return { advice: inEnglish(HEADLINES, explanations), explanations, motif };
}
