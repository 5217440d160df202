import type { TacticLevel } from '@chessdrills/drills';
import type { TacticLesson } from './tactic-levels';

export const SAFE_LESSONS: Record<TacticLevel, TacticLesson> = {
  1: {
    summary: 'Can anything be taken for free?',
    text: 'Before you move, picture the piece on its new square. Can it be taken there? And was it guarding something that can be taken now?',
    marked: ['f3', 'g5'],
    examples: [
      { fen: 'r4rk1/pp2bppp/2p5/8/8/2P2N2/PP3PPP/R4RK1 w - - 0 1', move: 'Ng5', punishments: ['Bxg5 f4 Bf6'] },
      { fen: 'r4rk1/pp2bppp/2p5/8/8/2P2N2/PP3PPP/R4RK1 w - - 0 1', move: 'Ne5', punishments: [] },
      { fen: '3r2k1/pp3ppp/6n1/8/3N4/8/PP3PPP/3R2K1 w - - 0 1', move: 'Rc1', punishments: ['Rxd4 g3 Rd2'] },
    ],
  },
  2: {
    summary: 'A defended piece can still be lost.',
    text: 'A defended piece is lost if it has more attackers than defenders, or if a cheaper piece can take it. Play the captures out in your head, and see who is ahead.',
    marked: ['c3', 'd5'],
    examples: [
      {
        fen: '3r1rk1/pp3ppp/5n2/8/8/2N5/PP3PPP/3R1RK1 w - - 0 1',
        move: 'Nd5',
        punishments: ['Nxd5 Rfe1 Nc7', 'Rxd5 Rxd5 Nxd5 Re1 Nf6'],
      },
      {
        fen: '3r2k1/pp3pp1/1b3n1p/8/8/1BN4P/PP3PP1/3R2K1 w - - 0 1',
        move: 'Nd5',
        punishments: [],
        traps: ['Nxd5 Rxd5 Rxd5 Bxd5 g6'],
      },
    ],
  },
  3: {
    summary: 'Look at every check, capture and threat.',
    text: 'A move can fail though nothing hangs. Try each of your opponent’s checks, then captures, then threats. Watch your back rank, and pieces that one move could attack together.',
    marked: ['d1', 'd7'],
    examples: [
      { fen: '4r1k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1', move: 'Rd7', punishments: ['Re1#'] },
      { fen: '4r1k1/pp3ppp/8/8/8/7P/PP3PP1/3R2K1 w - - 0 1', move: 'Rd7', punishments: [] },
      { fen: '3r2k1/pp3ppp/8/8/3n4/4N3/PP3PPP/R5K1 w - - 0 1', move: 'Rc1', punishments: ['Ne2+ Kf1 Nxc1 a3 Kf8'] },
    ],
  },
};
