import { makeSquare, ROLES, SquareSet } from 'chessops';
import { IDEAS } from '../drills/count/question';
import { inEnglish } from '../explanations/english';
import { ADVICE, ideaAdvice, motifAdvice, pieceAdvice, squareAdvice, type Advice } from './advice';
import { motifTallies } from './motifs';
import type { Progress } from './progress';
import { RETRIED_DRILLS } from './retries';
import type { ProgressReport } from './schemas';
import { talliesOf, type Skills } from './skills';
import { TRACKS } from './tracks';
import { reportTrend } from './trend';
import { weakSpotsOf } from './weak-spots';
import { weakestIdea } from './weakness';

const SQUARES = [...SquareSet.full()].map(makeSquare);

function breakdown<Each>(tallies: Each[], explanations: Advice[]) {
  return { advice: inEnglish(ADVICE, explanations), explanations, tallies };
}

function byMotif(skills: Skills): ProgressReport['byMotif'] {
  const { unsafe, safe } = motifTallies(skills);
  const tallies = unsafe.map(({ name, squares, missed }) => ({ name, asked: squares, missed }));
  return { ...breakdown(tallies, motifAdvice(unsafe)), safe: { asked: safe?.squares ?? 0, missed: safe?.missed ?? 0 } };
}

export function reportProgress({ answers, skills, retries, trends }: Progress, penaltyMillis: number): ProgressReport {
  const weakSpot = weakestIdea(skills)?.name;
  const ideas = talliesOf(skills.ideas, IDEAS);
  const pieces = talliesOf(skills.pieces, ROLES);
  const squares = talliesOf(skills.squares, SQUARES);
  return {
    answers: Object.values(answers).reduce((sum, count) => sum + count, 0),
    weakSpot: weakSpot ?? null,
    weakSpots: weakSpotsOf({ skills }),
    misses: Object.fromEntries(RETRIED_DRILLS.map((drill) => [drill, retries[drill]?.misses.length ?? 0])),
    byIdea: breakdown(ideas, ideaAdvice(ideas, weakSpot)),
    byPiece: breakdown(pieces, pieceAdvice(pieces)),
    bySquare: breakdown(squares, squareAdvice(squares)),
    byMotif: byMotif(skills),
    penaltySeconds: penaltyMillis / 1000,
    trends: TRACKS.flatMap((track) => (trends[track] ? reportTrend(track, trends[track], penaltyMillis) : [])),
  };
}
