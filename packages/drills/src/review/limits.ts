/** How many games the site reviews for an account. The practice app and the command have no limit. */
export const REVIEW_ALLOWANCE = { atFirst: 100, aDay: 10, aDayForMember: 200 };

export const REVIEW_LIMITS = {
  /** Of one game. The longest ever played in a tournament had 538. */
  plies: 600,
  fileBytes: 20_000_000,
  /** The newest that are taken from one file. */
  gamesAFile: 1_000,
  /** That one account keeps. */
  games: 20_000,
  /** The newest, which the drills choose among. Their list is about 1 MB, and a gRPC message may be 4. */
  cards: 5_000,
  /** Names on lichess and chess.com, for one account. */
  names: 5,
  /** Of a player's name, or any other tag that is kept. */
  textCharacters: 100,
};
