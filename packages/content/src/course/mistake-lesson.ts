/** A mistake to try, with the engine's moves in SAN. A test confirms each with the engine. */
export interface MistakeExample {
  previousFen: string;
  lastMove: string;
  /** The game's move, and what punishes it if anything does. */
  played: string;
  /** The best move, with its line. */
  best: string;
  /** What that is worth to the player. */
  centipawns: number;
  /** The others that are as good. */
  holds: string[];
  /** Weaker, and yet no mistake. */
  playable: string[];
}

export const MISTAKE_LESSON: {
  title: string;
  summary: string;
  text: string;
  examples: [MistakeExample, ...MistakeExample[]];
} = {
  title: 'Find a better move',
  summary: 'What did their last move do?',
  text: 'This drill takes you back to where you went wrong in your own games. Ask what your opponent’s last move threatens, and what it leaves loose. Any move that holds is right.',
  examples: [
    {
      previousFen: 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3',
      lastMove: 'Qh5',
      played: 'Nf6 Qxf7#',
      best: 'g6 Qf3 Nf6',
      centipawns: 32,
      holds: ['Qe7'],
      playable: ['Qf6', 'Nh6'],
    },
    {
      previousFen: 'rnbqkb1r/pp2pppp/3p1n2/2p5/4P3/2P2N2/PP1PBPPP/RNBQK2R b KQkq - 2 4',
      lastMove: 'Nxe4',
      played: 'O-O',
      best: 'Qa4+ Nc6 Qxe4 e5',
      centipawns: 386,
      holds: [],
      playable: [],
    },
  ],
};
