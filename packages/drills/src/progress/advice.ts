import type { Motif } from '@chessdrills/chess';
import type { Role, SquareName } from 'chessops';
import type { Idea } from '../drills/count/question';
import { explainer, type Explanation } from '../explanations/explanation';
import { EVIDENCE } from './settings';
import type { Tally } from './skills';
import { oddOneOut, percent, pooled, restOf, type Misses } from './weakness';

export const ADVICE = {
  'advice.trainIdea': 'Train {idea}: you missed {missed:number} of your last {asked:number} squares with {idea}.',
  'advice.trainIdeaAboveOthers':
    'Train {idea}: you missed {missed:number} of your last {asked:number} squares with {idea}, and {rest:percent} of the others.',
  'advice.tooEarlyForIdea': 'It is too early to name a weak spot.',
  'advice.playSitting': 'Play a sitting of count the square.',
  'advice.noWeakIdea': 'No idea stands out as a weak spot: you count {right:percent} of squares rightly.',
  'advice.workOnSpeed': 'Work on your speed.',
  'advice.takeYourTime': 'Take your time, and get them right first.',
  'advice.tryHigherLevel': 'Try a higher level.',
  'advice.tooEarly': 'It is too early to tell.',
  'advice.weakPiece':
    'Look twice for {role:roles}: you miss {missed:percent} of the counts that involve one, and {rest:percent} of the rest.',
  'advice.noWeakPiece': 'No piece gives you clearly more trouble than the others.',
  'advice.weakCentre':
    'Take care in the centre: you miss {missed:percent} of the squares there, and {rest:percent} of the rest.',
  'advice.weakQueenside':
    'Take care on {side}’s queenside: you miss {missed:percent} of the squares there, and {rest:percent} of the rest.',
  'advice.weakKingside':
    'Take care on {side}’s kingside: you miss {missed:percent} of the squares there, and {rest:percent} of the rest.',
  'advice.noWeakRegion': 'No part of the board gives you clearly more trouble than the rest.',
  'advice.weakMotif': 'Look out for {motif}: you miss {missed:percent} of them, and {rest:percent} of the rest.',
  'advice.noWeakMotif': 'No motif gives you clearly more trouble than the others.',
} as const;

export type Advice = Explanation<keyof typeof ADVICE>;
const explain = explainer(ADVICE);

/** With fewer squares than a sitting has, finding no weakness means nothing. */
const ENOUGH_SQUARES = 30;

/** Below this percentage right, the level in hand still has something to teach. */
const READY_PERCENT = 90;

export function trainIdeaAdvice(idea: Idea, { missed, squares: asked }: Misses, rest: Misses): Advice {
  if (rest.squares < EVIDENCE.squares) return explain('advice.trainIdea', { idea, missed, asked });
  return explain('advice.trainIdeaAboveOthers', { idea, missed, asked, rest: percent(rest) });
}

export function ideaAdvice(ideas: Tally<Idea>[], weakSpot: Idea | undefined): Advice[] {
  const weak = ideas.find(({ name }) => name === weakSpot);
  if (weak) return [trainIdeaAdvice(weak.name, weak, restOf(ideas, weak))];
  const all = pooled(ideas);
  if (all.squares < ENOUGH_SQUARES) return [explain('advice.tooEarlyForIdea', {}), explain('advice.playSitting', {})];
  const right = percent({ ...all, missed: all.squares - all.missed });
  const next = ideas.some(({ name }) => name === 'pin') ? 'advice.workOnSpeed' : 'advice.tryHigherLevel';
  return [explain('advice.noWeakIdea', { right }), explain(right < READY_PERCENT ? 'advice.takeYourTime' : next, {})];
}

function adviceOn<T extends Misses>(
  tallies: T[],
  none: 'advice.noWeakPiece' | 'advice.noWeakRegion' | 'advice.noWeakMotif',
  odd: (worst: T, shares: { missed: number; rest: number }) => Advice,
): Advice[] {
  const worst = oddOneOut(tallies);
  if (worst) return [odd(worst, { missed: percent(worst), rest: percent(restOf(tallies, worst)) })];
  return [explain(pooled(tallies).squares < ENOUGH_SQUARES ? 'advice.tooEarly' : none, {})];
}

export function pieceAdvice(pieces: Tally<Role>[]): Advice[] {
  return adviceOn(pieces, 'advice.noWeakPiece', ({ name }, shares) =>
    explain('advice.weakPiece', { role: name, ...shares }),
  );
}

export function motifAdvice(motifs: Tally<Motif>[]): Advice[] {
  return adviceOn(motifs, 'advice.noWeakMotif', ({ name }, shares) =>
    explain('advice.weakMotif', { motif: name, ...shares }),
  );
}

/** One square seldom has enough answers to judge by. */
function regionOf(square: SquareName) {
  const side = /[1-4]/.test(square) ? 'white' : 'black';
  if (/[de][3-6]/.test(square)) return { key: 'centre', code: 'advice.weakCentre', side } as const;
  const code = /[a-d]/.test(square) ? 'advice.weakQueenside' : 'advice.weakKingside';
  return { key: `${side} ${code}`, code, side } as const;
}

export function squareAdvice(squares: Tally<SquareName>[]): Advice[] {
  const met = new Map(squares.map(({ name }) => [regionOf(name).key, regionOf(name)]));
  const regions = [...met.values()].map((region) => ({
    ...region,
    ...pooled(squares.filter(({ name }) => regionOf(name).key === region.key)),
  }));
  return adviceOn(regions, 'advice.noWeakRegion', ({ code, side }, shares) => explain(code, { side, ...shares }));
}
