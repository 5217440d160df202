import { explainSquare, ideaLevel, IDEAS, TACTIC_LEVELS, type DrillName } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { LESSONS } from '../course/lessons';
import { MISTAKE_LESSON } from '../course/mistake-lesson';
import { TACTIC_LESSONS } from '../course/tactic-lessons';
import { lessonPath, TACTIC_LEVEL_NAMES } from '../course/tactic-levels';
import { DRILL_LABELS } from '../drill-labels';
import { tile } from './diagram';
import type { Html } from './html';

export const explained = ({ fen, square }: { fen: string; square: SquareName }) => ({
  fen,
  marked: [square],
  arrows: explainSquare(fen, square),
});

export function drillTiles(but: DrillName): Html[] {
  return Object.values(DRILL_LABELS)
    .filter((label) => label !== DRILL_LABELS[but])
    .map(({ guide, name, tile: shown }) => tile(guide, shown, { name, text: shown.task }));
}

/** None for a drill that has no lessons. */
export function lessonTiles(drill: DrillName): Html[] {
  switch (drill) {
    case 'count':
      return IDEAS.map((idea) => {
        const { title, summary, examples } = LESSONS[idea];
        const words = { eyebrow: `Level ${ideaLevel(idea)}`, name: title, text: summary };
        return tile(`/lessons/${idea}`, explained(examples[0]), words);
      });
    case 'safe':
    case 'threat':
      return TACTIC_LEVELS.map((level) => {
        const { summary, marked, examples } = TACTIC_LESSONS[drill][level];
        const words = { eyebrow: `Level ${level}`, name: TACTIC_LEVEL_NAMES[level], text: summary };
        return tile(lessonPath(drill, level), { fen: examples[0].fen, marked }, words);
      });
    case 'mistake':
      return [
        tile('/lessons/mistake', DRILL_LABELS.mistake.tile, {
          name: MISTAKE_LESSON.title,
          text: MISTAKE_LESSON.summary,
        }),
      ];
    default:
      return [];
  }
}
