import type { Routes } from '@angular/router';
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
interface Entry<Name extends DrillName> {
  name: string;
  path: string;
  /** Its pages, if `path` is under /drill. */
  pages?: () => Promise<{ default: Routes } | Routes>;
  /** Its lessons, which are under /lessons. */
  lessons?: () => Promise<Routes>;
  tile: { task: string; fen: string; marked: string[] };
  /** Whether it can be played on one library. */
  takesLibrary: boolean;
  /** What its progress is told by. */
  measure: 'efficiency' | 'accuracy' | 'points' | 'recall';
  variants: Record<TypesOf[Name]['series'], VariantEntry>;
}

/** The drills beside count the square, which has pages of its own for its levels and for ranked play. */
export type OtherDrill = Exclude<DrillName, 'count'>;

function tacticEntry(drill: 'safe' | 'threat', name: string) {
  const routes = () => import('../pages/drill/tactics/tactic.routes');
  return {
    name,
    path: `/drill/${drill}`,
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
    name: 'My mistakes',
    path: '/drill/mistake',
    pages: () => import('../pages/drill/mistake/mistake.routes'),
    lessons: async () => (await import('../pages/drill/mistake/lesson.routes')).LESSON_ROUTES,
    tile: {
      task: 'Go back to your own game, and find a better move.',
      fen: 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 1',
      marked: ['f7'],
    },
    takesLibrary: false,
    measure: 'recall',
    variants: { mistake: { name: 'My mistakes' } },
  },
  safe: {
    ...tacticEntry('safe', 'Safe or not?'),
    tile: {
      task: 'You are about to move. Can it be punished?',
      fen: 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 1',
      marked: ['f3', 'g5'],
    },
    variants: {
      safe: { name: 'Safe or not?', params: { level: 'all' } },
      safe1: atLevel('Safe or not?', 1),
      safe2: atLevel('Safe or not?', 2),
      safe3: atLevel('Safe or not?', 3),
    },
  },
  threat: {
    ...tacticEntry('threat', 'What’s the threat?'),
    tile: {
      task: 'Your opponent has moved. What do they want?',
      fen: 'rnb1k1nr/pppp1ppp/5q2/2b1p3/2B1P3/2N5/PPPP1PPP/R1BQK1NR w KQkq - 0 1',
      marked: ['d8', 'f6'],
    },
    variants: {
      threat: { name: 'What’s the threat?', params: { level: 'all' } },
      threat1: atLevel('What’s the threat?', 1),
      threat2: atLevel('What’s the threat?', 2),
      threat3: atLevel('What’s the threat?', 3),
    },
  },
  board: {
    name: 'Whole board',
    path: '/drill/board',
    pages: () => import('../pages/drill/whole-board/whole-board.routes'),
    tile: {
      task: 'Count every square, and see where you are blind.',
      fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1',
      marked: [...'efgh'].flatMap((file) => [...'5678'].map((rank) => file + rank)),
    },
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
    name: 'Hanging pieces',
    path: '/drill/hanging',
    pages: () => import('../pages/drill/hanging/hanging.routes'),
    tile: {
      task: 'Tick every piece that can be won.',
      fen: '3r2k1/pp3ppp/8/1b2n3/3N4/8/PP3PPP/4R1K1 w - - 0 1',
      marked: ['b5', 'd4', 'e5'],
    },
    takesLibrary: true,
    measure: 'efficiency',
    variants: { hanging: { name: 'Hanging pieces' } },
  },
  result: {
    name: 'Guess the result',
    path: '/drill/result',
    pages: () => import('../pages/drill/result/result.routes'),
    tile: {
      task: 'A master game is nearly over. Who wins?',
      fen: '8/5pk1/6p1/P6p/7P/r5P1/5PK1/1R6 w - - 0 1',
      marked: [],
    },
    takesLibrary: true,
    measure: 'points',
    variants: {
      result5: { name: 'Guess the result, 5 moves', bestLabel: 'Best at 5 moves:', params: { distance: 5 } },
      result10: { name: 'Guess the result, 10 moves', bestLabel: 'Best at 10 moves:', params: { distance: 10 } },
    },
  },
  opening: {
    name: 'Openings',
    path: '/openings',
    tile: {
      task: 'Learn a named line or your own repertoire.',
      fen: 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 1',
      marked: ['f1', 'b5'],
    },
    takesLibrary: false,
    measure: 'recall',
    variants: { opening: { name: 'Openings' } },
  },
};

export const OTHER_DRILLS = Object.keys(CATALOGUE) as OtherDrill[];

export const DRILL_TITLES = {
  count: 'Count the square',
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
