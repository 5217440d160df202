import type { Score } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import type { Color } from 'chessops';
import { DrillError } from '../drill-error';
import { reviewLine, type Mistake, type ReviewOptions } from '../judging/review-line';
import type { Refutation } from '../judging/schemas';
import { REVIEW_LIMITS } from './limits';
import type { PlayedGame } from './played-game';

export interface StoredMistake extends Pick<
  Mistake,
  'ply' | 'side' | 'fen' | 'move' | 'before' | 'after' | 'bestLine'
> {
  severity: 'mistake' | 'blunder';
  refutation: Omit<Refutation, 'reason'>;
}

/** What the engine found in a game. It is stored as JSON, so it holds no English. */
export interface GameReview {
  /** The engine's name and version. */
  engine: string;
  /** For the side to move: one for the start, and then one after each move. */
  scores: Score[];
  /** Of both sides, in order. */
  mistakes: StoredMistake[];
}

export const TOO_LONG = `A game of more than ${REVIEW_LIMITS.plies / 2} moves is not reviewed.`;

function stored({ ply, side, fen, move, before, after, bestLine, severity, refutation }: Mistake): StoredMistake {
  const { line, motifs, arrows, explanations } = refutation;
  const found = { ply, side, fen, move, before, after, bestLine, refutation: { line, motifs, arrows, explanations } };
  return { ...found, severity: severity === 'blunder' ? severity : 'mistake' };
}

export async function reviewGame(
  engine: Engine,
  game: Pick<PlayedGame, 'startFen' | 'moves'>,
  options?: ReviewOptions,
): Promise<GameReview> {
  if (game.moves.length > REVIEW_LIMITS.plies) throw new DrillError('invalid', 'GAME_TOO_LONG', TOO_LONG);
  const { engine: name, evaluations, mistakes } = await reviewLine(engine, game, options);
  return { engine: name, scores: evaluations.map(({ score }) => score), mistakes: mistakes.map(stored) };
}

/** Both sides' if none is named. */
export function mistakesBy({ mistakes }: GameReview, side?: Color): StoredMistake[] {
  return mistakes.filter((mistake) => !side || mistake.side === side);
}
