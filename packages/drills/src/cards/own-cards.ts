import type { Motif } from '@chessdrills/chess';
import { DrillError } from '../drill-error';
import type { Schedule } from '../schedule';
import type { MistakeCard } from './card';

/** The drill that a card is asked in. */
export type CardTurn = 'mistake' | 'safe';

export interface CardSchedule extends Schedule {
  firstSeenAt: number;
  /** The drill of the latest answer. */
  askedAs: CardTurn;
}

/** By `positionOfCard`, so that a schedule follows its position from game to game, and from device to site. */
export type CardSchedules = ReadonlyMap<string, CardSchedule>;

/** As much of a card as choosing among them needs. */
export interface CardEntry extends Pick<MistakeCard, 'position' | 'severity'> {
  id: string;
  motif?: Motif;
  /** Whether it has `asSafe`. */
  isPaired: boolean;
  isDropped: boolean;
}

export interface CardList {
  /** Those of the newest game first, up to `REVIEW_LIMITS.cards`. */
  entries: CardEntry[];
  /** How many games the player has, and how many of them are still to be reviewed. */
  games: number;
  waiting: number;
}

/** Where in the player's games a question comes from. `ply` counts the game's own moves from 1. */
export interface CardOrigin {
  cardId: string;
  gameId: string;
  ply: number;
}

export interface StoredCard extends CardOrigin {
  card: MistakeCard;
  isDropped: boolean;
}

/** A player's cards. The server and the practice app each provide them. */
export interface OwnCards {
  now: number;
  list(): Promise<CardList>;
  /** It may be too old for the list. Undefined if it has gone with its game. */
  get(id: string): Promise<StoredCard | undefined>;
  /** What `scheduleCard` makes of all the player's answers. */
  schedules(): Promise<CardSchedules>;
  /** The list's `topMotifs`. Other drills ask for them, so it is quick, may be a little old, and never fails. */
  topMotifs(): Promise<Motif[]>;
}

export const noSuchCard = () => new DrillError('missing', 'CARD_NOT_FOUND', 'You have no such card.');

export const noGames = () =>
  new DrillError('unable', 'NO_GAMES', 'Add your games first. The mistakes in them are then asked here.');
