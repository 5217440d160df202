import { DrillError } from '../../drill-error';

/** A thorough club repertoire has a few thousand positions. */
export const REPERTOIRE_LIMITS = {
  /** The file, and what an archive unpacks to. */
  bytes: 3_000_000,
  /** A chapter is checked in one go, so this bounds how long others wait. */
  chapterCharacters: 500_000,
  chapters: 5_000,
  /** Written in the file, with every repeat. */
  moves: 200_000,
  positions: 50_000,
  /** Of one player. */
  repertoires: 100,
  positionsInAll: 150_000,
  /** A longer one is cut short on the board, and kept whole in the download. */
  commentCharacters: 4_000,
  nameCharacters: 100,
  /** Answers that are added to one repertoire, and the half-moves of each one's line. */
  addedLines: 500,
  addedPlies: 100,
};

/** Standard PGN is longer than terse PGN, and the download must fit one gRPC message. */
export const MOST_WRITTEN_BYTES = 4_000_000;

/** Why a file makes no repertoire. The message is meant for its owner. */
export class RepertoireError extends DrillError {
  override name = 'RepertoireError';

  constructor(
    reason: 'INVALID_FILE' | 'REPERTOIRE_TOO_LARGE' | 'COLOUR_NEEDED' | 'NO_PREPARED_MOVES',
    message: string,
  ) {
    super('invalid', reason, message);
  }
}

export function requireWithin(limit: 'chapters' | 'moves' | 'positions', count: number): void {
  const most = REPERTOIRE_LIMITS[limit];
  if (count <= most) return;
  throw new RepertoireError(
    'REPERTOIRE_TOO_LARGE',
    `The file has more than the limit of ${most.toLocaleString('en-GB')} ${limit}. Split it into several repertoires.`,
  );
}
