import { Refusal, type StatusName } from '@chessdrills/runtime';

export const GAME_SITES = ['lichess', 'chesscom'] as const;
export type GameSite = (typeof GAME_SITES)[number];
export const SITE_NAMES: Record<GameSite, string> = { lichess: 'lichess', chesscom: 'chess.com' };

interface Problem {
  message: string;
  /** When a name is fetched again without being asked for. */
  again: 'soon' | 'daily' | 'never';
}

const PROBLEMS = {
  UNKNOWN_NAME: { again: 'never', message: '{site} has no player called "{name}". Check the spelling, and the site.' },
  ACCOUNT_CLOSED: {
    again: 'never',
    message: 'The {site} account "{name}" is closed, so its games cannot be fetched. You can add a PGN file instead.',
  },
  NO_GAMES: { again: 'daily', message: '"{name}" has no finished games on {site} yet. Play one, and fetch again.' },
  ONLY_VARIANTS: {
    again: 'daily',
    message: 'The recent games of "{name}" on {site} are all variants. Only standard chess is reviewed.',
  },
  TOO_MANY_GAMES: {
    again: 'daily',
    message: 'Your account has as many games as it can keep. Remove some games, or a source, and fetch again.',
  },
  SITE_DOWN: { again: 'soon', message: '{site} is down, or cannot be reached from here.' },
  SITE_SLOW: { again: 'soon', message: '{site} is too slow to answer just now.' },
  SITE_RATE_LIMITED: { again: 'soon', message: '{site} has had too many requests, and has asked us to wait a minute.' },
  STREAM_CUT: { again: 'soon', message: 'The download from {site} was cut short.' },
  UNREADABLE_REPLY: { again: 'soon', message: '{site} sent a reply that we cannot read.' },
  FETCH_FAILED: { again: 'soon', message: 'The fetch from {site} failed through a fault on our side.' },
  SITE_REFUSED: {
    again: 'soon',
    message: "{site} is refusing this server's requests, which is for the operator of this site to put right.",
  },
  SITE_OFF: {
    again: 'daily',
    message: 'This site is set not to fetch from {site}. Download the PGN there, and add it here as a file.',
  },
} satisfies Record<string, Problem>;
export type ProblemReason = keyof typeof PROBLEMS;

const isReason = (reason: string): reason is ProblemReason => Object.hasOwn(PROBLEMS, reason);

export class SiteProblem extends Error {
  override readonly name = 'SiteProblem';

  /** `until` is when the site may be asked again. */
  constructor(
    readonly reason: ProblemReason,
    readonly until?: number,
  ) {
    super(reason);
  }
}

export const triedAgain = (reason: ProblemReason) => PROBLEMS[reason].again;

function worded(reason: ProblemReason, site: GameSite, name: string, ifPassing: string): string {
  const { message, again } = PROBLEMS[reason];
  const text = message.replace('{site}', SITE_NAMES[site]).replace('{name}', () => name);
  return again === 'soon' ? `${text} ${ifPassing}` : text;
}

/** What a source shows of its latest fetch. */
export function problemOf(source: { site: GameSite | 'file'; username: string; problem: string | null }) {
  const { site, username, problem } = source;
  if (!problem || site === 'file') return undefined;
  const reason = isReason(problem) ? problem : 'FETCH_FAILED';
  const ifPassing = 'The games that have arrived are kept, and we will try again for the rest.';
  return { reason, message: worded(reason, site, username, ifPassing) };
}

/** For someone who is waiting. The status is never UNAVAILABLE, as nothing of ours is down. */
export function refusalFor(reason: ProblemReason, site: GameSite, name = ''): Refusal {
  const status: StatusName = triedAgain(reason) === 'never' ? 'NOT_FOUND' : 'FAILED_PRECONDITION';
  return new Refusal(status, reason, worded(reason, site, name, 'Try again later, or download the PGN there.'));
}
