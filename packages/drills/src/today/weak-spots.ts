import type { Motif } from '@chessdrills/chess';
import { inEnglish } from '../explanations/english';
import { explainer } from '../explanations/explanation';
import type { Progress } from '../progress/progress';
import type { WeakSpot } from '../progress/weak-spot-schema';
import { weakSpotsOf } from '../progress/weak-spots';

export const TODAY_SENTENCES = {
  'weakSpot.ownGames': 'Look out for {motif} before you move: that mistake has come up more than once in your games.',
} as const;
const explain = explainer(TODAY_SENTENCES);

function inOwnGames(motif: Motif): WeakSpot {
  const explanations = [explain('weakSpot.ownGames', { motif })];
  return { drill: 'safe', motif, advice: inEnglish(TODAY_SENTENCES, explanations), explanations };
}

/**
 * What a day's session may train, the first if it can. The drills' clearest weak spot and the commonest motif in the
 * player's games lead on alternate days. No drill has fresh positions with a missed win.
 */
export function weakSpotsOfDay(progress: Progress, [motif]: Motif[], day: number): WeakSpot[] {
  const inDrills = weakSpotsOf(progress).filter((spot) => spot.motif !== 'missed');
  const inGames = motif ? [inOwnGames(motif)] : [];
  return day % 2 === 0 ? [...inDrills, ...inGames] : [...inGames, ...inDrills];
}
