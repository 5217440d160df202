/** A kind of data that routes read and change. */
export type Topic =
  | 'about'
  /** Names, roles, addresses, sessions and keys. */
  | 'accounts'
  /** The lists' rules, strikes, flags and unlisting. */
  | 'fairPlay'
  /** A player's own games: their sources, reviews and cards. */
  | 'games'
  /** Games and positions, and which of them are in play. */
  | 'libraries'
  | 'membership'
  /** Questions, answers, resets and default lists. */
  | 'play'
  | 'policies'
  | 'preferences'
  | 'repertoires'
  | 'replays'
  | 'reports'
  | 'sets';

export type Topics = readonly Topic[] | 'everything';

/** On every successful response: what the route reads or touches. It keeps the route table out of the apps. */
export const TOPICS_HEADER = 'chessdrills-topics';

export function formatTopics(topics: Topics): string {
  return topics === 'everything' ? topics : topics.join(',') || 'nothing';
}

/** Whether a change may have outdated a response, by their headers. If either is unknown, it may have. */
export function outdates(touched: string | null, read: string | null): boolean {
  if (touched === 'nothing') return false;
  if (!touched || !read || touched === 'everything' || read === 'everything') return true;
  return touched.split(',').some((topic) => read.split(',').includes(topic));
}
