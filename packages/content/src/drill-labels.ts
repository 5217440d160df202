import type { DrillName } from '@chessdrills/drills';

export interface DrillLabel {
  name: string;
  /** Where it is played. */
  path: string;
  /** Its public page, which needs no account. */
  guide: string;
  tile: { task: string; fen: string; marked: string[] };
}

export const DRILL_LABELS: Record<DrillName, DrillLabel> = {
  count: {
    name: 'Count the square',
    path: '/drill/count',
    guide: '/drills/count-the-square',
    tile: {
      task: 'Count who attacks and defends, at your level.',
      fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1',
      marked: ['d5', 'e4', 'b4'],
    },
  },
  mistake: {
    name: 'My mistakes',
    path: '/drill/mistake',
    guide: '/drills/my-mistakes',
    tile: {
      task: 'Go back to your own game, and find a better move.',
      fen: 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 1',
      marked: ['f7'],
    },
  },
  safe: {
    name: 'Safe or not?',
    path: '/drill/safe',
    guide: '/drills/safe-or-not',
    tile: {
      task: 'You are about to move. Can it be punished?',
      fen: 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 1',
      marked: ['f3', 'g5'],
    },
  },
  threat: {
    name: 'What’s the threat?',
    path: '/drill/threat',
    guide: '/drills/whats-the-threat',
    tile: {
      task: 'Your opponent has moved. What do they want?',
      fen: 'rnb1k1nr/pppp1ppp/5q2/2b1p3/2B1P3/2N5/PPPP1PPP/R1BQK1NR w KQkq - 0 1',
      marked: ['d8', 'f6'],
    },
  },
  board: {
    name: 'Whole board',
    path: '/drill/board',
    guide: '/drills/whole-board',
    tile: {
      task: 'Count every square, and see where you are blind.',
      fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 1',
      marked: [...'efgh'].flatMap((file) => [...'5678'].map((rank) => file + rank)),
    },
  },
  hanging: {
    name: 'Hanging pieces',
    path: '/drill/hanging',
    guide: '/drills/hanging-pieces',
    tile: {
      task: 'Tick every piece that can be won.',
      fen: '3r2k1/pp3ppp/8/1b2n3/3N4/8/PP3PPP/4R1K1 w - - 0 1',
      marked: ['b5', 'd4', 'e5'],
    },
  },
  result: {
    name: 'Guess the result',
    path: '/drill/result',
    guide: '/drills/guess-the-result',
    tile: {
      task: 'A master game is nearly over. Who wins?',
      fen: '8/5pk1/6p1/P6p/7P/r5P1/5PK1/1R6 w - - 0 1',
      marked: [],
    },
  },
  opening: {
    name: 'Openings',
    path: '/openings',
    guide: '/drills/openings',
    tile: {
      task: 'Learn a named line or your own repertoire.',
      fen: 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 1',
      marked: ['f1', 'b5'],
    },
  },
};
