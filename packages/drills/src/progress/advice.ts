import type { Role, SquareName } from 'chessops';
import type { Idea } from '../drills/count/question';
import { EVIDENCE } from './settings';
import type { Tally } from './skills';
import { oddOneOut, pooled, restOf, type Misses } from './weakness';

/** As in "Train …". */
export const IDEA_NOUNS: Record<Idea, string> = {
  direct: 'direct attackers',
  xray: 'x-rays',
  pin: 'pins',
  check: 'checks',
  skewer: 'skewers',
  discovery: 'discovered checks',
  releasedPin: 'released pins',
  behindKing: 'pieces behind their king',
};

/** With fewer squares than a sitting has, finding no weakness means nothing. */
const ENOUGH_SQUARES = 30;

const percent = ({ squares, missed }: Misses) => `${Math.round((100 * missed) / squares)}%`;

export function ideaAdvice(ideas: Tally<Idea>[], weakSpot: Idea | undefined): string {
  const weak = ideas.find(({ name }) => name === weakSpot);
  if (weak) {
    const [noun, rest] = [IDEA_NOUNS[weak.name], restOf(ideas, weak)];
    const contrast = rest.squares >= EVIDENCE.squares ? `, and ${percent(rest)} of the others` : '';
    return `Train ${noun}: you missed ${weak.missed} of your last ${weak.squares} squares with ${noun}${contrast}.`;
  }
  const all = pooled(ideas);
  if (all.squares < ENOUGH_SQUARES) return 'It is too early to name a weak spot. Play a sitting of count the square.';
  const next = ideas.some(({ name }) => name === 'pin') ? 'Work on your speed' : 'Try a higher level';
  const share = percent({ ...all, missed: all.squares - all.missed });
  return `No idea stands out as a weak spot: you count ${share} of squares rightly. ${next}.`;
}

function adviceOn<T extends Misses>(tallies: T[], none: string, odd: (tally: T) => string): string {
  const [all, worst] = [pooled(tallies), oddOneOut(tallies)];
  if (worst) return `${odd(worst)}, and ${percent(restOf(tallies, worst))} of the rest.`;
  return all.squares < ENOUGH_SQUARES ? 'It is too early to tell.' : none;
}

export function pieceAdvice(pieces: Tally<Role>[]): string {
  return adviceOn(
    pieces,
    'No piece gives you clearly more trouble than the others.',
    (worst) => `Look twice for ${worst.name}s: you miss ${percent(worst)} of the counts that involve one`,
  );
}

/** One square seldom has enough answers to judge by. */
function regionOf(square: SquareName): string {
  if (/[de][3-6]/.test(square)) return 'in the centre';
  return `on ${/[1-4]/.test(square) ? 'White' : 'Black'}’s ${/[a-d]/.test(square) ? 'queenside' : 'kingside'}`;
}

export function squareAdvice(squares: Tally<SquareName>[]): string {
  const regions = [...new Set(squares.map(({ name }) => regionOf(name)))].map((region) => ({
    region,
    ...pooled(squares.filter(({ name }) => regionOf(name) === region)),
  }));
  return adviceOn(
    regions,
    'No part of the board gives you clearly more trouble than the rest.',
    (worst) => `Take care ${worst.region}: you miss ${percent(worst)} of the squares there`,
  );
}
