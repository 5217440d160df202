import type { Sitting, Today } from '@chessdrills/contracts/http';
import { COUNT_ENTRY } from '../../drill-tiles/count-entry';
import { CATALOGUE, inSentence, OTHER_DRILLS, SERIES_ENTRIES } from '../../drill-tiles/drill-catalogue';
import type { Destination } from '../../drill-tiles/drill-catalogue';

type Link = Destination & { label: string };

function placeOf({ lists, level, series, focus }: Sitting): (Destination & { name: string }) | undefined {
  if (focus === 'myLevel' && !series) return COUNT_ENTRY;
  if (focus === 'weakSpot' && !series) return { name: 'Your weak spot', path: '/drill/weak-spot' };
  // Retries, reviews and cards end when they run out, so their sittings are never left over.
  if (focus || series === 'opening' || series === 'mistake') return undefined;
  if (series) return SERIES_ENTRIES[series];
  if (lists !== 'none') return { name: 'Ranked play', path: '/drill/ranked' };
  return { name: `Level ${level ?? 1}`, path: `/drill/level/${level ?? 1}` };
}

/** The way back to a sitting that was left halfway. A member who has lapsed cannot finish a ranked one. */
export function unfinished(sitting: Sitting | null | undefined, member: boolean): Link | undefined {
  if (!sitting?.errors.length || (sitting.lists !== 'none' && !member)) return undefined;
  const place = placeOf(sitting);
  if (!place) return undefined;
  const label = `Finish ${inSentence(place.name)} (${sitting.errors.length} of ${sitting.length})`;
  return { label, path: place.path, params: place.params };
}

/** The misses and the moves from the player's games that wait, a drill at a time. */
export function retries(tasks: Today['tasks']): Link[] {
  return tasks.flatMap(({ task, left }): Link[] => {
    if (left === 0) return [];
    if (task === 'safeCards')
      return [{ label: 'Judge moves from your games', path: CATALOGUE.safe.path, params: { focus: 'cards' } }];
    if (task === 'countMisses') return [{ label: 'Retry misses in count the square', path: '/drill/misses' }];
    return OTHER_DRILLS.filter((drill) => task === `${drill}Misses`).map((drill) => ({
      label: `Retry misses in ${inSentence(CATALOGUE[drill].name)}`,
      path: CATALOGUE[drill].path,
      params: { focus: 'misses' },
    }));
  });
}
