import type { Idea } from '@chessdrills/drills';
import type { SquareName } from 'chessops';

/** Only a position and a square: the counts and their reasons are worked out by the rules themselves. */
interface Example {
  label: string;
  fen: string;
  square: SquareName;
}

interface Lesson {
  title: string;
  summary: string;
  text: string;
  examples: [Example, ...Example[]];
}

export const COUNTING_SUMMARY =
  'A piece counts on a square if it could join a pile-up of captures there. These ideas decide which can.';

export const LESSONS: Record<Idea, Lesson> = {
  direct: {
    title: 'Count the square',
    summary: 'Attackers and defenders count alike.',
    text: 'A piece counts on a square if it attacks or defends it, whoever is to move. Each question marks three squares: enter White’s count, then Black’s, for each.',
    examples: [{ label: 'Example', fen: 'r5k1/pp3ppp/2n5/4p3/8/5N2/PP3PPP/4R1K1 w - - 0 1', square: 'e5' }],
  },
  xray: {
    title: 'Batteries and x-rays',
    summary: 'A piece counts through others that count.',
    text: 'A bishop, rook or queen also counts from behind other pieces, of either colour, as long as every one of them counts there too. They would capture first, and clear its line.',
    examples: [
      { label: 'Battery', fen: '6k1/5ppp/5n2/3p4/8/8/3Q1PPP/3R2K1 w - - 0 1', square: 'd5' },
      { label: 'Via an enemy', fen: '6k1/3p1ppp/8/8/3r4/8/5PPP/3R2K1 w - - 0 1', square: 'd7' },
      { label: 'Via a pawn', fen: '6k1/5ppp/2n5/4p3/3P4/8/1B3PPP/6K1 w - - 0 1', square: 'e5' },
    ],
  },
  pin: {
    title: 'Pins',
    summary: 'A pinned piece counts only along its pin.',
    text: 'A piece that is pinned to its king counts only along the line of the pin. Anywhere else it does not, and nor do the pieces behind it. Pins to a queen or a rook change nothing.',
    examples: [
      { label: 'Pinned', fen: '4k3/5ppp/2n5/1B2p3/8/5N2/5PPP/6K1 w - - 0 1', square: 'e5' },
      { label: 'Not pinned', fen: '5k2/5ppp/2n5/1B2p3/8/5N2/5PPP/6K1 w - - 0 1', square: 'e5' },
      { label: 'Along the pin', fen: '4k3/5ppp/4r3/8/8/8/5PPP/4R1K1 w - - 0 1', square: 'e3' },
    ],
  },
  check: {
    title: 'In check',
    summary: 'The check has to be answered first.',
    text: 'While a king is in check, its other pieces count only where they would answer it: on the checking piece, or on a square in between. In double check they count nowhere.',
    examples: [
      { label: 'No time to defend', fen: '1n2k3/8/3p4/1B2p3/8/5N2/8/6K1 b - - 0 1', square: 'e5' },
      { label: 'Blocking', fen: '1n2k3/8/3p4/1B2p3/8/5N2/8/6K1 b - - 0 1', square: 'c6' },
    ],
  },
  skewer: {
    title: 'Skewers',
    summary: 'A king that must step aside blocks nothing.',
    text: 'If a check can be neither blocked nor captured, the king has to step aside, so the checking side counts through it. The king counts there only if it can move next to the square.',
    examples: [
      { label: 'Skewer', fen: '8/8/8/Q3k1r1/8/8/8/7K b - - 0 1', square: 'g5' },
      { label: 'King too far', fen: '8/8/8/Q2k3r/8/8/8/6K1 b - - 0 1', square: 'h5' },
      { label: 'Can be blocked', fen: '8/3n4/8/Q3k1r1/8/8/8/7K b - - 0 1', square: 'g5' },
    ],
  },
  discovery: {
    title: 'Discovered checks',
    summary: 'Defenders have no time to take back.',
    text: 'If a piece can be taken with a discovered check, its defenders have no time to take back, so none counts except the king. A check from the capturing piece alone changes nothing.',
    examples: [
      { label: 'Discovery', fen: '8/8/8/Q1N1k3/8/1p6/2b5/7K w - - 0 1', square: 'b3' },
      { label: 'King defends', fen: '2b5/8/4p3/Q1N1k3/8/8/8/7K w - - 0 1', square: 'e6' },
      { label: 'Plain check', fen: '4r1k1/3q4/Q3p3/3B4/8/8/8/6K1 w - - 0 1', square: 'e6' },
    ],
  },
  releasedPin: {
    title: 'Released pins',
    summary: 'A pinner that joins in lets go.',
    text: 'If the pinning piece counts on the square too, the captures can draw it away, so the pinned piece counts after all. Where two pieces hold the pin, both must count.',
    examples: [
      { label: 'Released', fen: '4k3/8/2n5/1Q2p3/8/5N2/8/6K1 w - - 0 1', square: 'e5' },
      { label: 'Still held', fen: '4k3/8/2n5/1Q2p3/B7/5N2/8/6K1 w - - 0 1', square: 'e5' },
    ],
  },
  behindKing: {
    title: 'Behind the king',
    summary: 'By convention, a king leads where it is safe.',
    text: 'A king always counts on the squares next to it. The pieces behind it count too, but only if no enemy attacks the square. That is our convention, not a rule of chess, and it is seldom asked.',
    examples: [
      { label: 'King can go', fen: '7k/8/8/RQ2K3/8/8/8/8 w - - 0 1', square: 'f5' },
      { label: 'Stuck behind it', fen: '7k/8/5r2/RQ2K3/8/5q2/8/8 w - - 0 1', square: 'f5' },
    ],
  },
};
