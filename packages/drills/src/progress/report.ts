import { makeSquare, ROLES, SquareSet } from 'chessops';
import { IDEAS } from '../drills/count/question';
import { inEnglish } from '../explanations/english';
import { ADVICE, ideaAdvice, pieceAdvice, squareAdvice, type Advice } from './advice';
import type { Progress } from './progress';
import { RETRIED_DRILLS } from './retries';
import type { ProgressReport } from './schemas';
import { talliesOf, type Tally } from './skills';
import { TRACKS } from './tracks';
import { reportTrend } from './trend';
import { weakestIdea } from './weakness';

const SQUARES = [...SquareSet.full()].map(makeSquare);

function breakdown<Name extends string>(tallies: Tally<Name>[], explanations: Advice[]) {
  return { advice: inEnglish(ADVICE, explanations), explanations, tallies };
}

export function reportProgress({ answers, skills, retries, trends }: Progress, penaltyMillis: number): ProgressReport {
  const weakSpot = weakestIdea(skills)?.name;
  const ideas = talliesOf(skills.ideas, IDEAS);
  const pieces = talliesOf(skills.pieces, ROLES);
  const squares = talliesOf(skills.squares, SQUARES);
  return {
    answers: Object.values(answers).reduce((sum, count) => sum + count, 0),
    weakSpot: weakSpot ?? null,
    misses: Object.fromEntries(RETRIED_DRILLS.map((drill) => [drill, retries[drill]?.misses.length ?? 0])),
    byIdea: breakdown(ideas, ideaAdvice(ideas, weakSpot)),
    byPiece: breakdown(pieces, pieceAdvice(pieces)),
    bySquare: breakdown(squares, squareAdvice(squares)),
    penaltySeconds: penaltyMillis / 1000,
    trends: TRACKS.flatMap((track) => (trends[track] ? reportTrend(track, trends[track], penaltyMillis) : [])),
  };
}
