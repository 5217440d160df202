import { SIDES, winningChances, type Score } from '@chessdrills/chess';
import type { Evaluation } from '@chessdrills/drills';
import { opposite, type Color } from 'chessops';

/** In pawns, from the greatest lead down. */
const LEADS = [
  { from: 2.5, words: (side: string) => `${side} is winning` },
  { from: 1, words: (side: string) => `${side} is better` },
  { from: 0.4, words: (side: string) => `${side} is slightly better` },
];

export function evaluationFor(turn: Color, score: Score): Evaluation {
  return { turn, score, chances: winningChances(score) * (turn === 'white' ? 1 : -1) };
}

/** `figure` is from White's side, as players expect, such as "+1.2" or "−M3". `spoken` has the words and the figure. */
export function evaluationText({ turn, score }: Evaluation): { figure: string; words: string; spoken: string } {
  const value = 'mate' in score ? score.mate : score.cp;
  const leader = value > 0 ? turn : opposite(turn);
  const [side, sign] = [SIDES[leader], leader === 'white' ? '+' : '−'];
  if ('mate' in score) {
    const words = value === 0 ? `${side} has mated` : `${side} mates in ${Math.abs(value)}`;
    return { figure: value === 0 ? '#' : `${sign}M${Math.abs(value)}`, words, spoken: words };
  }
  const pawns = Math.round(Math.abs(value) / 10) / 10;
  const figure = `${pawns ? sign : ''}${pawns.toFixed(1)}`;
  const words = LEADS.find(({ from }) => pawns >= from)?.words(side) ?? 'The position is level';
  return { figure, words, spoken: `${words}, ${figure}` };
}
