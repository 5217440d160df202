import type { Routes } from '@angular/router';
import { BOARD_SITTING_LENGTH, type DrillName, type Series, type TypesOf } from '@chessdrills/drills';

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
  pages?: () => Promise<{ default: Routes }>;
  tile: { task: string; fen: string; marked: string[] };
  /** Whether it can be played on one library. */
  takesLibrary: boolean;
  /** What its progress is told by. */
  measure: 'efficiency' | 'points' | 'recall';
  variants: Record<TypesOf[Name]['series'], VariantEntry>;
}

/** The drills beside count the square, which has the home page to itself. */
export type OtherDrill = Exclude<DrillName, 'count'>;

export const CATALOGUE: { [Name in OtherDrill]: Entry<Name> } = {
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
  safe: {
    name: 'Safe or not?',
    path: '/drill/safe',
    tile: {
      task: 'You are about to move. Can it be punished?',
      fen: '4r1k1/pp3ppp/8/8/8/2N5/PP3PPP/3R2K1 w - - 0 1',
      marked: ['d1', 'd7'],
    },
    takesLibrary: true,
    measure: 'efficiency',
    variants: {
      safe: { name: 'Safe or not?' },
      safe1: { name: 'Safe or not? Level 1', params: { level: 1 } },
      safe2: { name: 'Safe or not? Level 2', params: { level: 2 } },
      safe3: { name: 'Safe or not? Level 3', params: { level: 3 } },
    },
  },
  threat: {
    name: 'What’s the threat?',
    path: '/drill/threat',
    tile: {
      task: 'Your opponent has moved. What do they want?',
      fen: 'r3k2r/ppp2ppp/8/1N6/8/8/PPP2PPP/R3K2R b KQkq - 0 1',
      marked: ['c3', 'b5'],
    },
    takesLibrary: true,
    measure: 'efficiency',
    variants: {
      threat: { name: 'What’s the threat?' },
      threat1: { name: 'What’s the threat? Level 1', params: { level: 1 } },
      threat2: { name: 'What’s the threat? Level 2', params: { level: 2 } },
      threat3: { name: 'What’s the threat? Level 3', params: { level: 3 } },
    },
  },
};

export const OTHER_DRILLS = Object.keys(CATALOGUE) as OtherDrill[];

export const DRILL_TITLES = {
  count: 'Count the square',
  ...Object.fromEntries(OTHER_DRILLS.map((drill) => [drill, CATALOGUE[drill].name])),
} as Record<DrillName, string>;

export const seriesOf = (drill: OtherDrill) => Object.keys(CATALOGUE[drill].variants) as Series[];

/** Each series' entry, with its drill and where it is played. */
export const SERIES_ENTRIES = Object.fromEntries(
  OTHER_DRILLS.flatMap((drill) => {
    const { path, variants } = CATALOGUE[drill];
    return Object.entries<VariantEntry>(variants).map(([series, variant]) => [series, { ...variant, drill, path }]);
  }),
) as Record<Series, VariantEntry & Destination & { drill: OtherDrill }>;
