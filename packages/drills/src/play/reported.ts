import { positionFromFen } from '@chessdrills/chess';
import type { Comparison } from '../drill';
import { DrillError } from '../drill-error';
import { questionFen } from '../positions/game-positions';
import { drillOf, type Given } from '../registry';
import type { PlayerData } from '../supply';
import type { ClosedQuestion, DrawnQuestion } from './events';

/** What a report keeps: the question with the solution that it had, and the player's answer. */
export interface Reported {
  question: DrawnQuestion;
  given: Given;
}

/** What an operator is shown beside the position. */
export interface ReportDetails {
  parts: Comparison[];
  /** The move that the question is about, in SAN. */
  move?: string;
  /** The moves of its solution, in SAN. */
  line: string[];
  /** Its explanation, in English. */
  reasons: string[];
}

/** A repertoire's names and comments are the player's own. */
const NO_PLAYER: PlayerData = {
  studies: () => Promise.resolve([]),
  catalogue() {
    throw new Error('An explanation needs no catalogue');
  },
};

/** Refuses a position that is the player's own. Whose a library is, only its keeper can say. */
export function toReport({ question, given }: ClosedQuestion): Reported {
  if (question.source || question.isPrivate === false) return { question, given };
  const message = 'This position is your own, and operators cannot see it.';
  throw new DrillError('unable', 'NOT_REPORTABLE', message);
}

/** The position as a library indexes it. An opening question has its move counters. */
export const reportedFen = ({ question }: Reported) => questionFen(positionFromFen(question.fen));

/** Every drill gives an explanation's English as `reason`. */
function reasonsIn(solution: unknown): string[] {
  if (typeof solution !== 'object' || !solution) return [];
  const own = 'reason' in solution && typeof solution.reason === 'string' ? [solution.reason] : [];
  return [...own, ...Object.values(solution).flatMap(reasonsIn)];
}

/** It leaves out the moves that led to the position, which in openings may come from the player's own repertoire. */
export async function reportDetails({ question, given }: Reported): Promise<ReportDetails> {
  const drill = drillOf(question);
  const solution: object = await drill.explain(question, given, NO_PLAYER);
  return {
    parts: drill.compare(question, given),
    move: 'move' in question && typeof question.move === 'string' ? question.move : undefined,
    line: 'line' in solution && Array.isArray(solution.line) ? solution.line.map(String) : [],
    // A square's reasons follow from the position, and a whole board has hundreds.
    reasons: 'squares' in question ? [] : [...new Set(reasonsIn(solution))].filter(Boolean),
  };
}
