import type { SquareName } from 'chessops';

export interface Sample {
  game: string;
  fen: string;
  squares: SquareName[];
}

/** From the bundled library. The second brings in x-rays, and the third a pin. */
export const SAMPLES: [Sample, ...Sample[]] = [
  {
    game: 'Capablanca – Alekhine, 1927',
    fen: '3r2k1/1b3ppp/p2bp3/1p1nN3/1P1B4/P3PB2/5PPP/2R3K1 w - - 4 21',
    squares: ['e3', 'e5', 'b4'],
  },
  {
    game: 'Tal – Botvinnik, 1960',
    fen: '2r2kb1/p1r3p1/1pp1pp1p/4R1PP/1P1P1P2/2P1R3/PKB5/8 w - - 0 35',
    squares: ['e6', 'g5', 'd5'],
  },
  {
    game: 'Kasparov – Karpov, 1984',
    fen: '4k2r/pb2q2p/1p3bP1/2n2pN1/3p1B2/P5P1/1P1QPPB1/4K2R w Kk - 0 23',
    squares: ['f3', 'g5', 'b7'],
  },
];
