import { LIMITS, type Game, type Limits } from '@chessdrills/chess/pgn';

/** Small enough to be sent within a request's time limit on a slow line, and stored without a stall. */
export const PART_BYTES = 256 * 1024;

export const NAME_CHARACTERS = 100;

export interface ImportLimits extends Limits {
  /** The games in one file, skipped ones and duplicates too. It bounds how long a turn at importing lasts. */
  records?: number;
  libraries?: number;
  games?: number;
}

/** Any one game must fit in a gRPC message. */
const SITE_LIMITS: ImportLimits = { ...LIMITS, gameCharacters: 1e6 };

export const QUOTA = { libraries: 10, games: 10_000, records: 20_000, fileBytes: 10e6, unpackedBytes: 10e6 };

export function limitsFor(ownerId: string | null): ImportLimits {
  return ownerId ? { ...SITE_LIMITS, ...QUOTA } : SITE_LIMITS;
}

export const formatCount = (count: number) => count.toLocaleString('en-GB');

/** Far beyond any real game. A larger one would hold up the site whenever it was shown or exported. */
const GAME = { moves: 1_000, tags: 200 };

/** Why a library cannot take a game, if it cannot. */
export function limitExceededBy({ plies, tags }: Game): string | undefined {
  if (plies > 2 * GAME.moves) return `The game is longer than the limit of ${formatCount(GAME.moves)} moves`;
  return tags.size > GAME.tags ? `The game has more than the limit of ${GAME.tags} tags` : undefined;
}
