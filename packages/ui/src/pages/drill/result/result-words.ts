import type { VerdictOf } from '@chessdrills/contracts/http';
import type { Result } from '@chessdrills/drills';
import { verdictText, type VerdictText } from '../../../sitting/verdict-text';

export const RESULT_WORDS: Record<Result, { guess: string; past: string; score: string; key: string }> = {
  white: { guess: 'White wins', past: 'White won', score: '1–0', key: 'W' },
  draw: { guess: 'Draw', past: 'Drawn', score: '½–½', key: 'D' },
  black: { guess: 'Black wins', past: 'Black won', score: '0–1', key: 'B' },
};

export function pointsText(points: number): string {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

export function guessText(verdict: VerdictOf<'result'>): VerdictText {
  const { error, points, sitting } = verdict;
  // Today and sets keep no total of points.
  const isMixed = verdict.today || sitting.focus === 'set';
  const detail = isMixed ? pointsText(points) : `${pointsText(points)}, ${sitting.points ?? 0} in all`;
  return verdictText(verdict, { headline: error ? 'Wrong' : 'Right', detail, timedOut: detail });
}

export function turnText(fen: string): string {
  return fen.split(' ')[1] === 'b' ? 'Black to move' : 'White to move';
}
