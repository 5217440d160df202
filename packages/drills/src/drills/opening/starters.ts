import type { Color } from 'chessops';

/** Each is a PGN file in data/starters. Sets that begin alike share their answers to the sidelines. */
export type StarterFile =
  'italian' | 'ruy-lopez' | 'e4-sidelines' | 'queens-gambit' | 'classical' | 'caro-kann' | 'd5-sidelines' | 'najdorf';

export interface Starter {
  /** Stored. */
  id: string;
  name: string;
  colour: Color;
  description: string;
  /** What to aim for once the prepared moves run out. */
  plan: string;
  files: StarterFile[];
}

/** The first is what a player who studies nothing is asked. */
export const STARTERS: [Starter, ...Starter[]] = [
  {
    id: 'italian',
    name: '1. e4 and the Italian',
    colour: 'white',
    description: 'A first repertoire, with the Alapin Sicilian and the Advance French and Caro-Kann.',
    plan: 'Develop quickly, castle, and build a pawn centre with c3 and d4. Against the French and the Caro-Kann, gain space with e5.',
    files: ['italian', 'e4-sidelines'],
  },
  {
    id: 'ruy-lopez',
    name: '1. e4 main lines',
    colour: 'white',
    description: 'The Ruy Lopez and the Open Sicilian, as masters play them.',
    plan: 'In the Ruy Lopez, keep up the pressure on e5 and prepare d4 with c3. In the Sicilian, open the centre at once, and often castle long to attack the king.',
    files: ['ruy-lopez', 'e4-sidelines'],
  },
  {
    id: 'queens-gambit',
    name: "1. d4 and the Queen's Gambit",
    colour: 'white',
    description: 'Main lines against 1… d5, the Indian defences and the Dutch.',
    plan: 'Take space with d4 and c4, press on d5, and play e4 when Black allows it. Castle short, and use the c-file and your queenside pawns.',
    files: ['queens-gambit'],
  },
  {
    id: 'classical',
    name: '1… e5 and 1… d5',
    colour: 'black',
    description: "A first repertoire, with the Closed Ruy Lopez and the Queen's Gambit Declined.",
    plan: 'Keep a pawn in the centre, develop and castle. Then free your game with a second pawn: …d5 against 1. e4, and …c5 against 1. d4.',
    files: ['classical', 'd5-sidelines'],
  },
  {
    id: 'caro-kann',
    name: 'The Caro-Kann and the Slav',
    colour: 'black',
    description: 'One solid pawn chain against both 1. e4 and 1. d4.',
    plan: "Support …d5 with …c6, and bring the light-squared bishop out before …e6 shuts it in. Then attack White's centre with …c5.",
    files: ['caro-kann', 'd5-sidelines'],
  },
  {
    id: 'najdorf',
    name: "The Najdorf and the King's Indian",
    colour: 'black',
    description: 'Sharp defences, for those who play to win with Black.',
    plan: "In the Najdorf, fight for d5, and attack with …b5 and on the c-file. In the King's Indian, castle first, strike with …e5, and if the centre closes, attack the king with …f5.",
    files: ['najdorf'],
  },
];
