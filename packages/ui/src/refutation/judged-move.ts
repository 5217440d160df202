import type { OpeningJudgement } from '@chessdrills/contracts/http';
import type { Arrow } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { request } from '../api/request';
import { openingArrows } from '../engine/opening-arrows';
import { gameLine } from '../game/game-line';

/** The server gives up on its engine a little sooner. */
export const ENGINE_PATIENCE = { patienceMillis: 35_000 };

export function judgementRequest(query: { fen: string; move: string; prepared?: string }) {
  return request('GET /openings/judgement', { query, ...ENGINE_PATIENCE });
}

/** The board after a move, with the arrows that refute it. A win that it misses is drawn on the board before it. */
export function boardAfter(
  fen: string,
  move: string,
  refutation?: OpeningJudgement['refutation'],
): { fen: string; move?: SquareName[]; arrows: Arrow[] } {
  const missed = refutation?.arrows.filter(({ ply }) => ply < 0) ?? [];
  if (missed.length > 0) return { fen, arrows: missed.map((arrow) => ({ ...arrow, ply: 0 })) };
  const after = gameLine({ tags: {}, startFen: fen, moves: [move] }).at(-1);
  return { fen, ...after, arrows: refutation ? openingArrows(refutation) : [] };
}
