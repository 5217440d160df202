import type { Color } from 'chessops';
import { withVariations, type NamedLine } from './named-lines';

export interface Starter {
  /** Stored. */
  id: string;
  name: string;
  colour: Color;
  description: string;
  /** Each fixes the player's choices up to its end, and is filled out with its most played named variations. */
  roots: Record<string, string>;
}

const VARIATIONS_A_ROOT = 6;

/** The first is what a player who studies nothing is asked. */
export const STARTERS: [Starter, ...Starter[]] = [
  {
    id: 'italian',
    name: '1. e4 and the Italian',
    colour: 'white',
    description: 'Quick development, with an answer to each of the main defences.',
    roots: {
      'Italian Game': 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3',
      'Italian Game: Two Knights Defense': 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3',
      'Sicilian Defense: Alapin Variation': 'e4 c5 c3',
      'French Defense: Advance Variation': 'e4 e6 d4 d5 e5',
      'Caro-Kann Defense: Advance Variation': 'e4 c6 d4 d5 e5',
      'Scandinavian Defense': 'e4 d5 exd5 Qxd5 Nc3',
    },
  },
  {
    id: 'ruy-lopez',
    name: '1. e4 main lines',
    colour: 'white',
    description: 'The Ruy Lopez and the Open Sicilian, as masters play them.',
    roots: {
      'Ruy Lopez': 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O',
      'Ruy Lopez: Berlin Defense': 'e4 e5 Nf3 Nc6 Bb5 Nf6 O-O',
      'Sicilian Defense': 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3',
      'Sicilian Defense: Open': 'e4 c5 Nf3 Nc6 d4 cxd4 Nxd4',
      'French Defense: Paulsen Variation': 'e4 e6 d4 d5 Nc3',
      'Caro-Kann Defense': 'e4 c6 d4 d5 Nc3',
    },
  },
  {
    id: 'queens-gambit',
    name: "1. d4 and the Queen's Gambit",
    colour: 'white',
    description: 'Take the centre with d4 and c4, and meet the Indian defences.',
    roots: {
      "Queen's Gambit Declined": 'd4 d5 c4 e6 Nc3 Nf6 Bg5',
      'Slav Defense': 'd4 d5 c4 c6 Nf3 Nf6 Nc3',
      "Queen's Gambit Accepted": 'd4 d5 c4 dxc4 Nf3',
      'Nimzo-Indian Defense': 'd4 Nf6 c4 e6 Nc3 Bb4 e3',
      "King's Indian Defense": 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3',
      'Grünfeld Defense': 'd4 Nf6 c4 g6 Nc3 d5 cxd5',
    },
  },
  {
    id: 'classical',
    name: '1… e5 and 1… d5',
    colour: 'black',
    description: "Meet each centre pawn head on, with the Queen's Gambit Declined.",
    roots: {
      'Ruy Lopez: Closed': 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7',
      'Italian Game: Giuoco Piano': 'e4 e5 Nf3 Nc6 Bc4 Bc5',
      'Scotch Game': 'e4 e5 Nf3 Nc6 d4 exd4',
      'Four Knights Game': 'e4 e5 Nf3 Nc6 Nc3 Nf6',
      "Queen's Gambit Declined": 'd4 d5 c4 e6 Nc3 Nf6',
    },
  },
  {
    id: 'caro-kann',
    name: 'The Caro-Kann and the Slav',
    colour: 'black',
    description: 'One solid pawn chain against both 1. e4 and 1. d4.',
    roots: {
      'Caro-Kann Defense: Classical Variation': 'e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5',
      'Caro-Kann Defense: Advance Variation': 'e4 c6 d4 d5 e5 Bf5',
      'Caro-Kann Defense: Exchange Variation': 'e4 c6 d4 d5 exd5 cxd5',
      'Slav Defense': 'd4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4',
      'Slav Defense: Exchange Variation': 'd4 d5 c4 c6 cxd5 cxd5',
    },
  },
  {
    id: 'najdorf',
    name: "The Najdorf and the King's Indian",
    colour: 'black',
    description: 'Sharp defences, for those who play to win with Black.',
    roots: {
      'Sicilian Defense: Najdorf Variation': 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6',
      'Sicilian Defense: Alapin Variation': 'e4 c5 c3 Nf6',
      'Sicilian Defense: Closed': 'e4 c5 Nc3 Nc6',
      "King's Indian Defense": 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6',
    },
  },
];

export function starterLines(table: NamedLine[], { roots, colour }: Starter): Pick<NamedLine, 'name' | 'moves'>[] {
  const options = { most: VARIATIONS_A_ROOT, chosen: new Map<string, string>() };
  return Object.entries(roots).flatMap(([name, moves]) =>
    withVariations(table, { name, moves: moves.split(' ') }, colour, options),
  );
}
