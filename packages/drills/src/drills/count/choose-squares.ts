import { countingOn, statusesOn, survey, type KingLines, type Survey } from '@chessdrills/chess';
import { opposite, pawnAttacks, type Position, type Square } from 'chessops';
import { MAX_RANKED_COUNT, SQUARES_PER_QUESTION } from '../../defaults';
import { shuffled, type Random } from '../../random';
import { ideaLevel, solveSquare } from './ideas';
import { actorsOf, turnsOn } from './key-squares';
import type { KindRules } from './kinds';
import type { AskedSquare, Counts, Idea, Mode } from './question';

export interface Candidate extends Counts {
  square: Square;
}

/**
 * Three squares with three different pairs of counts: one turns on the kind's idea, and one is contested.
 * Chance decides which squares, but never whether there are any, so a position that worked once always works.
 */
export function chooseSquares(
  position: Position,
  lines: KingLines,
  { mode, idea }: KindRules,
  random: Random,
): AskedSquare[] | undefined {
  const actors = actorsOf(idea, position, lines);
  if (actors.isEmpty() || !suitsMode(position, lines, mode)) return undefined;
  const surveyed = survey(position, lines);
  const candidates = shuffled(candidatesIn(surveyed).filter(askedIn(mode)), random, (counts) => appeal(counts, mode));

  const chosen: AskedSquare[] = [];
  const choose = (suits: (candidate: Candidate) => boolean): boolean => {
    // A square that rests on the convention for pieces behind their king is a last resort, unless that is the idea.
    let lastResort: AskedSquare | undefined;
    for (const candidate of candidates) {
      if (chosen.some((other) => sameCounts(other, candidate)) || !suits(candidate)) continue;
      const asked = solveSquare(surveyed, candidate.square, statusesOn(surveyed, candidate.square));
      if (isTooHard(asked, idea)) continue;
      if (idea !== 'behindKing' && asked.ideas.includes('behindKing')) {
        lastResort ??= asked;
        continue;
      }
      chosen.push(asked);
      return true;
    }
    if (lastResort) chosen.push(lastResort);
    return lastResort !== undefined;
  };

  if (!choose(({ square }) => turnsOn(idea, surveyed, square, actors))) return undefined;
  if (!chosen.some(isContested) && !choose(isContested)) return undefined;
  while (chosen.length < SQUARES_PER_QUESTION) if (!choose(() => true)) return undefined;
  return shuffled(chosen, random);
}

export function suitsMode(position: Position, lines: KingLines, mode: Mode): boolean {
  return mode === 4 || !(lines.check || hasEnPassant(position));
}

export function isTooHard({ ideas }: AskedSquare, idea: Idea): boolean {
  return ideas.some((met) => ideaLevel(met) > ideaLevel(idea));
}

export function candidatesIn(surveyed: Survey): Candidate[] {
  const { board } = surveyed.position;
  const candidates: Candidate[] = [];
  for (let square = 0; square < 64; square++) {
    const counting = countingOn(surveyed, square);
    if (counting.isEmpty() || board.king.has(square)) continue;
    const white = counting.intersect(board.white).size();
    const black = counting.size() - white;
    // Practice keeps to the ranked limit too, so that the same keys serve for both.
    if (Math.max(white, black) <= MAX_RANKED_COUNT) candidates.push({ square, white, black });
  }
  return candidates;
}

export function askedIn(mode: Mode): (counts: Counts) => boolean {
  return ({ white, black }) => mode !== 'ranked' || white + black >= 2;
}

/** Busy squares are preferred. Practice leans on contested ones; ranked play must not, or "1 1" would be a good guess. */
function appeal(counts: Counts, mode: Mode): number {
  const total = counts.white + counts.black;
  if (mode === 'ranked') return total ** 3 / (isContested(counts) ? 2 : 1);
  return total ** 2 * (isContested(counts) ? 12 : 1);
}

export function isContested({ white, black }: Counts): boolean {
  return white > 0 && black > 0;
}

export function sameCounts(a: Counts, b: Counts): boolean {
  return a.white === b.white && a.black === b.black;
}

function hasEnPassant(position: Position): boolean {
  const { board, turn, epSquare } = position;
  // Most double steps pass no pawn, which is far sooner seen than whether it may take.
  if (epSquare === undefined || pawnAttacks(opposite(turn), epSquare).isDisjoint(board.pieces(turn, 'pawn')))
    return false;
  return position.toSetup().epSquare !== undefined;
}
