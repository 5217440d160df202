import { findKingLines, statusesOn, survey, type KingLines, type Survey } from '@chessdrills/chess';
import type { Position } from 'chessops';
import { SQUARES_PER_QUESTION } from '../../defaults';
import type { Random } from '../../random';
import { askedIn, candidatesIn, isContested, isTooHard, sameCounts, suitsMode, type Candidate } from './choose-squares';
import { solveSquare } from './ideas';
import { actorsOf, turnsOn } from './key-squares';
import type { KindRules } from './kinds';

/** Tells whether `chooseSquares` would succeed on a position, for one kind after another, without choosing any. */
export class QuestionProbe {
  private readonly lines: KingLines;
  private surveyed?: Survey;
  private candidates?: Candidate[];

  constructor(private readonly position: Position) {
    this.lines = findKingLines(position);
  }

  /** It draws as many random numbers as `chooseSquares`, on which a game's later positions depend. */
  hasQuestion({ mode, idea }: KindRules, random: Random): boolean {
    const { position, lines } = this;
    const actors = actorsOf(idea, position, lines);
    if (actors.isEmpty() || !suitsMode(position, lines, mode)) return false;
    const surveyed = (this.surveyed ??= survey(position, lines));
    const candidates = (this.candidates ??= candidatesIn(surveyed)).filter(askedIn(mode));

    // Where no piece x-rays or is entangled, every piece counts directly.
    const isPlain = ({ square }: Candidate) =>
      surveyed.xrayers.on(square).isEmpty() && surveyed.bearers.on(square).isDisjoint(surveyed.entangled);
    const isAskable = (candidate: Candidate) =>
      isPlain(candidate) ||
      !isTooHard(solveSquare(surveyed, candidate.square, statusesOn(surveyed, candidate.square)), idea);
    const isKey = (candidate: Candidate) =>
      isPlain(candidate)
        ? idea === 'direct'
        : turnsOn(idea, surveyed, candidate.square, actors) && isAskable(candidate);

    const found =
      candidates.some(isKey) &&
      candidates.some((candidate) => isContested(candidate) && isAskable(candidate)) &&
      hasDifferentCounts(candidates, isAskable);
    for (let draws = candidates.length + (found ? SQUARES_PER_QUESTION : 0); draws > 0; draws--) random();
    return found;
  }
}

function hasDifferentCounts(candidates: Candidate[], isAskable: (candidate: Candidate) => boolean): boolean {
  const chosen: Candidate[] = [];
  for (const candidate of candidates) {
    if (chosen.some((other) => sameCounts(other, candidate)) || !isAskable(candidate)) continue;
    if (chosen.push(candidate) === SQUARES_PER_QUESTION) return true;
  }
  return false;
}
