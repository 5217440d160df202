import type { TacticLevel } from '@chessdrills/drills';
import type { TacticLesson } from './tactic-levels';

export const THREAT_LESSONS: Record<TacticLevel, TacticLesson> = {
  1: {
    summary: 'What does the last move attack?',
    text: 'After every move, ask what your opponent would do if they could move again. Start with the piece that moved: what does it attack now, and is that defended?',
    marked: ['d6', 'e7'],
    examples: [
      { fen: 'r4rk1/pp3ppp/2pb4/8/7N/2P5/PP3PPP/R4RK1 b - - 0 1', move: 'Be7', punishments: ['Bxh4 g3 Bf6'] },
      {
        fen: 'r4rk1/pp2bppp/2p5/8/8/2P2N2/PP3PPP/R4RK1 b - - 0 1',
        move: 'Bc5',
        punishments: [],
        traps: ['Bxf2+ Rxf2 Rad8'],
      },
    ],
  },
  2: {
    summary: 'One more attacker can tip the count.',
    text: 'When a move adds an attacker, count that square again. It is a threat only if the captures there would win material. An even trade is no threat.',
    marked: ['a8', 'd8'],
    examples: [
      {
        fen: 'r4rk1/pp3ppp/8/2b5/3N4/8/PP3PPP/3R1RK1 b - - 0 1',
        move: 'Rad8',
        punishments: ['Bxd4 Rd2 Bb6', 'Rxd4 Rxd4 Bxd4 Rc1 Bb6'],
      },
      {
        fen: 'r4rk1/pp3ppp/2p5/2b5/3N4/2P5/PP3PPP/3R1RK1 b - - 0 1',
        move: 'Rad8',
        punishments: [],
        traps: ['Bxd4 Rxd4 Rxd4 cxd4 Rd8'],
      },
    ],
  },
  3: {
    summary: 'A quiet move can prepare a fork or a mate.',
    text: 'The worst threats may attack nothing yet. Give your opponent a free move, and try each check. Is one of them mate, or does it attack a second piece as well?',
    marked: ['d8', 'h4'],
    examples: [
      {
        fen: 'r2q1rk1/ppp2ppp/3b4/8/8/2N5/PPP2PPP/R2Q1RK1 b - - 0 1',
        move: 'Qh4',
        punishments: ['Qxh2#', 'Bxh2+ Kh1 Be5+ Kg1 Qh2#'],
      },
      { fen: '3r2k1/pp3ppp/2n5/8/8/4N3/PP3PPP/2R3K1 b - - 0 1', move: 'Nd4', punishments: ['Ne2+ Kf1 Nxc1 a3 Kf8'] },
      { fen: 'r2q1rk1/ppp2ppp/3b4/8/8/2N4P/PPP2PP1/R2Q1RK1 b - - 0 1', move: 'Qh4', punishments: [] },
    ],
  },
};
