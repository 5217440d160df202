import type { Engine } from '@chessdrills/engine';
import type { OwnCards } from './cards/own-cards';
import type { Level } from './drills/count/question';
import type { Catalogue } from './drills/opening/catalogue';
import type { Choice } from './drills/opening/choose';
import type { NamedStudy } from './drills/opening/repertoires';
import type { Line } from './positions/game-positions';
import type { Pool } from './positions/pool';
import type { Retired } from './positions/retired';
import type { Random } from './random';
import type { PlayedGame } from './review/played-game';

/** Where a question's position came from. */
export interface Provenance {
  /** Absent unless it is from a library. */
  source?: { libraryId: string; game: number; ply: number };
  /** The position that stands for it among the recent ones, if that is not its own. */
  seenAs?: string;
  /** It is the player's own, which nobody else is shown. */
  isPrivate?: boolean;
  /** With this one. Given if its source may run out before a sitting's usual end. */
  questionsLeft?: number;
}

export interface TakenPosition extends Required<Pick<Provenance, 'source'>>, Pick<Provenance, 'isPrivate'> {
  fen: string;
  kind: string;
  payload?: unknown;
  /** The player has seen it lately, as the pool has no other left. */
  isRepeat?: boolean;
  /** Given if the pool asks for games. */
  game?: Line;
}

/** What a drill may read of the player's own. It is never put into an event. */
export interface PlayerData {
  catalogue(): Catalogue;
  /** The repertoires that questions come from. */
  studies(): Promise<NamedStudy[]>;
  /** One of the player's own games. Undefined if it has gone, or cannot be had just now. */
  ownGame?(id: string): Promise<PlayedGame | undefined>;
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
  /** Absent for someone who can have no games. */
  ownCards?: OwnCards;
  /** How many answers the question's sitting has had. */
  answered?: number;
}

/** A library indexes a position only under a kind of question that it makes. */
export function expectQuestion<Question>(question: Question | undefined): Question {
  if (question === undefined) throw new Error('An indexed position makes no question');
  return question;
}
