import type { Routes } from '@angular/router';
import { DRILL_LABELS, type DrillLabel } from '@chessdrills/content/drill-labels';
import { BOARD_SITTING_LENGTH, type DrillName, type Series, type TypesOf } from '@chessdrills/drills';
import { SEE_AHEAD_ENTRIES } from './see-ahead-entries';

export interface Destination {
  path: string;
  params?: Record<string, string | number | boolean>;
}

export interface VariantEntry extends Pick<Destination, 'params'> {
  name: string;
  /** Before a personal best. */
  bestLabel?: string;
  /** If it is not the usual one. The ready screen shows it before the server has said. */
  sittingLength?: number;
}

/** How the apps show a drill. It stands apart from the definition, so that no page has to load the registry. */
interface Entry<Name extends DrillName> extends DrillLabel {
  /** Its pages, if `path` is under /drill. */
  pages?: () => Promise<{ default: Routes } | Routes>;
  /** Its lessons, which are under /lessons. */
  lessons?: () => Promise<Routes>;
  /** Whether it can be played on one library. */
  takesLibrary: boolean;
  /** What its progress is told by. */
  measure: 'efficiency' | 'accuracy' | 'points' | 'recall';
  variants: Record<TypesOf[Name]['series'], VariantEntry>;
}

/** The drills beside count the square, which has pages of its own for its levels and for ranked play. */
export type OtherDrill = Exclude<DrillName, 'count'>;

function tacticEntry(drill: 'safe' | 'threat') {
  const routes = () => import('../pages/drill/tactics/tactic.routes');
  return {
    ...DRILL_LABELS[drill],
    pages: async () => (await routes()).drillRoutes(drill),
    lessons: async () => (await routes()).lessonRoutes(drill),
    takesLibrary: true,
    measure: 'accuracy',
  } as const;
}

const atLevel = (name: string, level: number) => ({
  name: `${name} Level ${level}`,
  bestLabel: `Level ${level} best`,
  params: { level },
});

export const CATALOGUE: { [Name in OtherDrill]: Entry<Name> } = {
  mistake: {
    ...DRILL_LABELS.mistake,
    pages: () => import('../pages/drill/mistake/mistake.routes'),
    lessons: async () => (await import('../pages/drill/mistake/lesson.routes')).LESSON_ROUTES,
    takesLibrary: false,
    measure: 'recall',
    variants: { mistake: { name: 'My mistakes' } },
  },
  safe: {
    ...tacticEntry('safe'),
    variants: {
      safe: { name: 'Safe or not?', params: { level: 'all' } },
      safe1: atLevel('Safe or not?', 1),
      safe2: atLevel('Safe or not?', 2),
      safe3: atLevel('Safe or not?', 3),
    },
  },
  threat: {
    ...tacticEntry('threat'),
    variants: {
      threat: { name: 'What’s the threat?', params: { level: 'all' } },
      threat1: atLevel('What’s the threat?', 1),
      threat2: atLevel('What’s the threat?', 2),
      threat3: atLevel('What’s the threat?', 3),
    },
  },
  board: {
    ...DRILL_LABELS.board,
    pages: () => import('../pages/drill/whole-board/whole-board.routes'),
    takesLibrary: true,
    measure: 'efficiency',
    variants: {
      board: { name: 'Whole board', sittingLength: BOARD_SITTING_LENGTH },
      quadrant: {
        name: 'Whole board, by quarters',
        bestLabel: 'Best by quarters',
        sittingLength: BOARD_SITTING_LENGTH,
      },
    },
  },
  hanging: {
    ...DRILL_LABELS.hanging,
    pages: () => import('../pages/drill/hanging/hanging.routes'),
    takesLibrary: true,
    measure: 'efficiency',
    variants: { hanging: { name: 'Hanging pieces' } },
  },
  result: {
    ...DRILL_LABELS.result,
    pages: () => import('../pages/drill/result/result.routes'),
    takesLibrary: true,
    measure: 'points',
    variants: {
      result5: { name: 'Guess the result, 5 moves', bestLabel: 'Best at 5 moves:', params: { distance: 5 } },
      result10: { name: 'Guess the result, 10 moves', bestLabel: 'Best at 10 moves:', params: { distance: 10 } },
    },
  },
  opening: {
    ...DRILL_LABELS.opening,
    takesLibrary: false,
    measure: 'recall',
    variants: { opening: { name: 'Openings' } },
  },
};

export const OTHER_DRILLS = Object.keys(CATALOGUE) as OtherDrill[];

export const DRILL_TITLES = {
  count: DRILL_LABELS.count.name,
  ...Object.fromEntries(OTHER_DRILLS.map((drill) => [drill, CATALOGUE[drill].name])),
} as Record<DrillName, string>;

/** A drill's name within a sentence. */
export const inSentence = (name: string) => (name.endsWith('?') ? `“${name}”` : name.toLowerCase());

export const seriesOf = (drill: OtherDrill) => Object.keys(CATALOGUE[drill].variants) as Series[];

/** Each series' entry, with its drill and where it is played. */
export const SERIES_ENTRIES = Object.fromEntries([
  ...SEE_AHEAD_ENTRIES,
  ...OTHER_DRILLS.flatMap((drill) => {
    const { path, variants } = CATALOGUE[drill];
    return Object.entries<VariantEntry>(variants).map(
      ([series, variant]) => [series, { ...variant, drill, path }] as const,
    );
  }),
]) as Record<Series, VariantEntry & Destination & { drill: DrillName }>;
