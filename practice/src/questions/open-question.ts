import type { Game, Verdict } from '@chessdrills/contracts/http';
import { DrillError, todayAfterAsking, type AskedQuestion, type PlayerData, type PlayState } from '@chessdrills/drills';
import type { SuppliedPosition } from '../libraries/position-supply';

/** A tab's latest question. */
export interface OpenQuestion {
  state: PlayState & { open: AskedQuestion };
  game?: SuppliedPosition['game'];
  resultId: string;
  sittingId: string;
  /** Of the first answer, which may have found the storage full. */
  answeredAt?: number;
  verdict?: Verdict;
}

/** The stored state with this tab's question of Today open in it, unless an answer in any tab has overtaken that. */
export function withOpenToday(state: PlayState, latest: OpenQuestion | null): PlayState {
  const [open, { today }] = [latest?.state.open, state];
  if (!open?.today || latest?.verdict) return state;
  const isOvertaken =
    today?.startedAt === open.today.startedAt
      ? today.answers > open.today.answers
      : today && today.activeAt > open.askedAt;
  return isOvertaken ? state : { ...state, open, today: todayAfterAsking(today, open) };
}

export async function gameBehind({ game, state: { open } }: OpenQuestion, player: PlayerData): Promise<Game> {
  if ('gameId' in open && open.gameId && open.ply) {
    const own = await player.ownGame?.(open.gameId);
    if (!own) throw new DrillError('missing', 'GAME_NOT_FOUND', 'This game has been removed.');
    return { tags: { ...own.tags, Result: own.result }, startFen: own.startFen, moves: own.moves, ply: open.ply - 1 };
  }
  if (!game || !open.source) throw new DrillError('missing', 'NO_GAME', 'This position’s game is not kept.');
  return { tags: game.tags, startFen: game.startFen, moves: game.moves, ply: open.source.ply };
}
