import type { Game, GameRecord } from '@chessdrills/chess/pgn';
import {
  playedGame,
  REVIEW_LIMITS,
  reviewGame,
  sideOf,
  TOO_LONG,
  type GameReview,
  type PlayedGame,
} from '@chessdrills/drills';
import { EngineFailure, UnsearchableError } from '@chessdrills/engine';
import type { Color } from 'chessops';
import type { EnginePool } from './engine-pool';

export interface Reviewed {
  kind: 'reviewed';
  record: number;
  original: Game;
  game: PlayedGame;
  /** The named player's. */
  side?: Color;
  review: GameReview;
}

export type Outcome =
  Reviewed | { kind: 'others'; record: number; game: PlayedGame } | Extract<GameRecord, { kind: 'skipped' }>;

export async function outcomeOf(found: GameRecord, pool: EnginePool, player?: string): Promise<Outcome> {
  if (found.kind === 'skipped') return found;
  const { record, line, entry, game: original } = found;
  const skipped = (reason: string) => ({ kind: 'skipped', record, line, entry, reason }) as const;
  if (original.plies > REVIEW_LIMITS.plies) return skipped(TOO_LONG);
  const game = playedGame(original);
  const side = player === undefined ? undefined : sideOf(game, player);
  if (player !== undefined && !side) return { kind: 'others', record, game };
  try {
    const review = await pool.run((engine) => reviewGame(engine, game));
    return { kind: 'reviewed', record, original, game, side, review };
  } catch (error) {
    if (error instanceof UnsearchableError || error instanceof EngineFailure) return skipped(error.message);
    throw error;
  }
}
