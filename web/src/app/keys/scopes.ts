import type { Scope } from '@chessdrills/contracts/http';

const TERMS: Record<Exclude<Scope, 'app'>, { allows: string; forAnalysts?: true }> = {
  analysis: { allows: 'Analyse any position or game. It reads nothing about anyone.' },
  rankings: { allows: 'Read the lists and points tables, and your own standing.' },
  drills: {
    allows:
      'Practise as you, never ranked, on your own mistakes too. Make sets, and read your progress, ratings, libraries and repertoires.',
  },
  games: { allows: 'Read your games, their reviews and your report in My games, with the names of your opponents.' },
  imports: { allows: 'Add games to My games from a file, lichess or chess.com, and remove them.' },
  history: { allows: "Read your answers and resets. An analyst's key reads and exports everyone's." },
  replay: { allows: 'Replay the lists to any moment, or under other rules.', forAnalysts: true },
  events: { allows: "Follow every player's answers, resets and strikes as they happen.", forAnalysts: true },
};

/** What each scope lets a key do. */
export const SCOPES = Object.entries(TERMS).map(([scope, terms]) => ({ scope: scope as Scope, ...terms }));
