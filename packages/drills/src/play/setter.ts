import type { DrillName, DrillQuestion, QuestionOf } from '../registry';
import type { Choice } from '../drills/opening/choose';
import type { Pool } from '../positions/kinds';
import type { Line } from '../positions/game-positions';
import type { Retired } from '../positions/retired';
import type { Progress } from '../progress/progress';
import type { Random } from '../random';
import type { Focus, Sitting, SittingKind } from './sitting';

/** Where a question's position came from. */
export interface Provenance {
  /** Absent unless it is from a library. */
  source?: { libraryId: string; game: number; ply: number };
  /** The position that stands for it among the recent ones, if that is not its own. */
  seenAs?: string;
  /** It is the player's own, which nobody else is shown. */
  isPrivate?: boolean;
}

export type DrawnQuestion = DrillQuestion & Provenance & Pick<Sitting, 'idea'>;

export interface TakenPosition extends Required<Pick<Provenance, 'source'>>, Pick<Provenance, 'isPrivate'> {
  fen: string;
  kind: string;
  payload?: unknown;
  /** Given if the pool asks for games. */
  game?: Line;
}

/** What a question is set from. A drill reads only what it needs. */
export interface Order {
  kind: SittingKind;
  /** The player's unfinished sitting, unless they are starting over. */
  sitting: Sitting | null;
  random: Random;
  retired: Retired;
  /** A position that the player has not seen lately. `purpose` ends "has no position for …". */
  take(pool: Pool, purpose: string): Promise<TakenPosition>;
  progress(): Promise<Progress>;
  studying(): Promise<Omit<Choice, 'only' | 'ahead'>>;
}

/** Those of all the drills, as a request gives them. */
export interface Options {
  level?: number;
  quadrant?: boolean;
  distance?: number;
  repertoire?: string;
  ahead?: boolean;
}

/** How a drill's questions come to be. */
export interface Setter<Name extends DrillName> {
  /** The focuses that it offers. `position` needs `onPosition`. */
  focuses: Focus[];
  /** Refuses options that make no sense. */
  sitting(options: Options, ranked: boolean): Pick<SittingKind, 'level' | 'series'>;
  draw(options: Options, order: Order): Promise<QuestionOf<Name> & Provenance>;
  /** The question on a position that the player gave, or why it has none. */
  onPosition?(fen: string, options: Options, random: Random): QuestionOf<Name> | { unsuitable: string };
}

/** A library indexes a position only under a kind of question that it makes. */
export function sure<Question>(question: Question | undefined): Question {
  if (question === undefined) throw new Error('An indexed position makes no question');
  return question;
}
