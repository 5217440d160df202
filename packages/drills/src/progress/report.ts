import { makeSquare, ROLES, SquareSet, type Role, type SquareName } from 'chessops';
import { IDEAS, type Idea } from '../drills/count/question';
import { inEnglish } from '../explanations/english';
import type { DrillName } from '../registry';
import { ADVICE, ideaAdvice, pieceAdvice, squareAdvice, type Advice } from './advice';
import type { Progress } from './progress';
import { RETRIED_DRILLS } from './retries';
import { talliesOf, type Tally } from './skills';
import { reportTrend, TRACKS, type TrendReport } from './trend';
import { weakestIdea } from './weakness';

const SQUARES = [...SquareSet.full()].map(makeSquare);

export interface Breakdown<Name extends string> {
  /** What to make of the tallies, in English. */
  advice: string;
  explanations: Advice[];
  tallies: Tally<Name>[];
}

export interface ProgressReport {
  answers: number;
  weakSpot: Idea | null;
  misses: Partial<Record<DrillName, number>>;
  byIdea: Breakdown<Idea>;
  byPiece: Breakdown<Role>;
  bySquare: Breakdown<SquareName>;
  penaltySeconds: number;
  trends: TrendReport[];
}

function breakdown<Name extends string>(tallies: Tally<Name>[], explanations: Advice[]): Breakdown<Name> {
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
