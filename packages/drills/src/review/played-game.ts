import { plainText, type Game, type GameResult } from '@chessdrills/chess/pgn';
import { parseComment } from 'chessops/pgn';
import { REVIEW_LIMITS } from './limits';

/** What is kept of a game for its review. It is stored as JSON. */
export interface PlayedGame {
  /** Those of `KEPT_TAGS` that it has. */
  tags: Partial<Record<(typeof KEPT_TAGS)[number], string>>;
  result: GameResult;
  /** Null if the game has no date. A day that is not given is taken as the month's first. */
  playedAt: number | null;
  startFen: string;
  /** In SAN. */
  moves: string[];
  /** The seconds that the mover had left after each move. Empty unless every move has them. */
  clocks: number[];
}

export const KEPT_TAGS = [
  'Event',
  'Site',
  'Date',
  'Round',
  'White',
  'Black',
  'WhiteElo',
  'BlackElo',
  'UTCDate',
  'UTCTime',
  'TimeControl',
  'ECO',
  'Opening',
  'Termination',
  'Link',
  'GameId',
] as const;

export function keptText(text: string): string {
  // The cut, or a site's JSON, can leave half a surrogate pair, which PostgreSQL refuses in JSON.
  const start = text.slice(0, 2 * REVIEW_LIMITS.textCharacters).replace(/\p{Cs}/gu, '');
  return [...plainText(start)].slice(0, REVIEW_LIMITS.textCharacters).join('');
}

function playedAt({ UTCDate, UTCTime = '', Date: date }: PlayedGame['tags']): number | null {
  const [, year, month, day] = /^([12]\d{3})[./-](\d\d?)(?:[./-](\d\d?))?/.exec(UTCDate ?? date ?? '') ?? [];
  if (!year || Number(month) < 1 || Number(month) > 12) return null;
  const [, ...time] = /^(\d\d):(\d\d):(\d\d)$/.exec(UTCTime) ?? [];
  return Date.UTC(Number(year), Number(month) - 1, Number(day) || 1, ...time.map(Number));
}

function clocksIn({ tree }: Game): number[] {
  const clocks = [...tree.mainline()].map(({ comments = [] }) => parseComment(comments.join(' ')).clock);
  return clocks.every((clock) => clock !== undefined) ? clocks : [];
}

export function playedGame(game: Game): PlayedGame {
  const tags: PlayedGame['tags'] = {};
  for (const name of KEPT_TAGS) {
    const text = keptText(game.tags.get(name) ?? '');
    if (/[^?.-]/.test(text)) tags[name] = text;
  }
  const { result, startFen, moves } = game;
  return { tags, result, playedAt: playedAt(tags), startFen, moves, clocks: clocksIn(game) };
}

const ADDRESSES = [
  /^https:\/\/lichess\.org\/[A-Za-z\d]{8}$/,
  /^https:\/\/www\.chess\.com\/(game\/(live|daily)|(live|daily)\/game|game)\/\d+$/,
];

/** The game's page on lichess or chess.com. No other address from a file is ever made a link. */
export function addressOf({ tags }: Pick<PlayedGame, 'tags'>): string | undefined {
  return [tags.Link, tags.Site].find((tag = '') => ADDRESSES.some((address) => address.test(tag)));
}

/** A fetched game with no address in its tags is told from its like by what its site calls it, which may be one. */
export function withSiteId(game: PlayedGame, id: string | undefined): PlayedGame {
  if (!id || addressOf(game)) return game;
  const tag = addressOf({ tags: { Link: id } }) ? { Link: id } : { GameId: keptText(id) };
  return { ...game, tags: { ...game.tags, ...tag } };
}

/** Equal for one game, whether it is fetched or uploaded. It holds names and may be long, so store its hash. */
export function gameIdentity(game: PlayedGame): string {
  const { tags, startFen, moves } = game;
  const names = [tags.White, tags.Black].map((name = '') => name.toLowerCase());
  const id = tags.GameId ? [tags.GameId] : [];
  return addressOf(game) ?? [...names, game.playedAt, tags.Round, startFen, moves.join(' '), ...id].join('|');
}
