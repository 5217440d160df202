import type { Game, PlayerRecord, PracticeLibrary, Question, Verdict } from '@chessdrills/contracts/http';
import type { ListChoice } from '@chessdrills/drills';
import type { Failure } from '../api/failure';
import type { Plan } from './plan';

/** The index of a part of the explanation, such as a square, or the game. */
export type Shown = number | 'game';

export interface SittingState {
  /**
   * Ranked play waits at `ready` for a press. `waiting` lasts until the engine has checked a position.
   * `stopped` is a refusal that only a new question can get past.
   */
  step: 'ready' | 'waiting' | 'question' | 'review' | 'summary' | 'stopped';
  /** Null in a mixed sitting. */
  plan: Plan | null;
  /** What the next question is asked for. Null until the record gives the default. */
  lists: ListChoice | null;
  /** The one library that is practised on, if the player chose one. */
  library: PracticeLibrary | null;
  record: PlayerRecord | null;
  /** The sitting may be played for a list. Known along with the record. */
  rankable: boolean;
  question: Question | null;
  /** When the server's clock started, by this device's. */
  startedAt: number;
  /** In a retry, how many misses were waiting when the question was asked, itself included. */
  missesLeft: number | null;
  verdict: Verdict | null;
  /** Null until the player chooses, which leaves the drill to say where its explanation opens. */
  shown: Shown | null;
  game: Game | null;
  gameFailure: Failure | null;
  ply: number;
  /** A question or a verdict is on its way. The step before it stays on screen meanwhile. */
  busy: boolean;
  failure: Failure | null;
}
