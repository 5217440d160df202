import type { TacticDrill } from '@chessdrills/content/course/tactic-levels';
import type { MixedPage } from '../../../sitting/mixed/mix';
import { providePlayback } from '../playback/playback';
import { TacticSitting } from './tactic-sitting';

export function pageOf(drill: TacticDrill): MixedPage {
  return { component: TacticSitting, inputs: { drill }, providers: [providePlayback()] };
}
