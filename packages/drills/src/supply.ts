import type { Engine } from '@chessdrills/engine';
import type { Level } from './drills/count/question';
import type { Catalogue } from './drills/opening/catalogue';
import type { Choice } from './drills/opening/choose';
import type { NamedStudy } from './drills/opening/repertoires';
import type { Line } from './positions/game-positions';
import type { Pool } from './positions/pool';
import type { Retired } from './positions/retired';
import type { Random } from './random';

/** Where a question's position came from. */
export interface Provenance {
  /** Absent unless it is from a library. */
  source?: { libraryId: string; game: number; ply: number };
  /** The position that stands for it among the recent ones, if that is not its own. */
  seenAs?: string;
  /** It is the player's own, which nobody else is shown. */
  isPrivate?: boolean;
}

export interface TakenPosition extends Required<Pick<Provenance, 'source'>>, Pick<Provenance, 'isPrivate'> {
  fen: string;
  kind: string;
  payload?: unknown;
  /** Given if the pool asks for games. */
  game?: Line;
}

/** What a drill may read of the player's own. It is never put into an event. */
export interface PlayerData {
  catalogue(): Catalogue;
  /** The repertoires that questions come from. */
  studies(): Promise<NamedStudy[]>;
}

/** What a question is made from. The server and the practice app each provide it. */
export interface Supply {
  /** Null in ranked play, and in a drill with no levels. */
  level: Level | null;
  random: Random;
  retired: Retired;
  /** For a position that no library has checked, such as one that the player gives. */
  engine: Engine;
  /** A position that the player has not seen lately. `purpose` ends "has no position for …". */
  take(pool: Pool, purpose: string): Promise<TakenPosition>;
  studying(): Promise<Omit<Choice, 'only' | 'ahead'>>;
}

/** A library indexes a position only under a kind of question that it makes. */
export function expectQuestion<Question>(question: Question | undefined): Question {
  if (question === undefined) throw new Error('An indexed position makes no question');
  return question;
}
