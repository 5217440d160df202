import { motifLessonPath } from '@chessdrills/content/course/tactic-levels';
import type { DrillName, ProgressReport } from '@chessdrills/contracts/http';
import { IDEA_NOUNS, type Pattern } from '@chessdrills/drills';
import { CATALOGUE, DRILL_TITLES, type Destination } from '../../drill-tiles/drill-catalogue';
import { MOTIF_NAMES } from '../../refutation/motif-names';

type WeakSpot = ProgressReport['weakSpots'][number];

const PATTERN_NAMES: Record<Pattern, string> = {
  falseAlarm: 'false alarms',
  undefended: 'undefended pieces',
  cheaperAttacker: 'attacks by a cheaper piece',
  outnumbered: 'outnumbered pieces',
  draw: 'draws',
  upset: 'wins against the material',
};

/** Where a drill is played with a focus. */
export function focused(drill: DrillName, focus: 'misses' | 'weakSpot'): Destination {
  if (drill === 'count') return { path: focus === 'misses' ? '/drill/misses' : '/drill/weak-spot' };
  return { path: CATALOGUE[drill].path, params: { focus } };
}

function lessonOn({ drill, idea, motif }: WeakSpot) {
  if (idea) return { label: `See the lesson on ${IDEA_NOUNS[idea]}`, path: `/lessons/${idea}` };
  return motif && { label: 'See the lesson', path: motifLessonPath(drill === 'threat' ? drill : 'safe', motif) };
}

/** A weak spot with its short name, where it is trained, and its lesson if it has one. */
export function withLinks(spot: WeakSpot) {
  const { drill, idea, motif, pattern } = spot;
  const noun = idea ? IDEA_NOUNS[idea] : motif ? MOTIF_NAMES[motif].toLowerCase() : pattern && PATTERN_NAMES[pattern];
  const training =
    drill === 'mistake' && motif ? { path: CATALOGUE[drill].path, params: { motif } } : focused(drill, 'weakSpot');
  const title = DRILL_TITLES[drill];
  return { ...spot, ...training, title, label: `${title} · ${noun}`, lesson: lessonOn(spot) };
}
