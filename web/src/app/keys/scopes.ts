import type { Scope } from '@chessdrills/contracts/http';

const TERMS: Record<Exclude<Scope, 'app'>, { allows: string; forAnalysts?: true }> = {
  analysis: { allows: 'Analyse any position or game. It reads nothing about anyone.' },
  rankings: { allows: 'Read the lists and points tables, and your own standing.' },
  drills: {
    allows: 'Practise as you, never ranked, on your own mistakes too, and read your libraries and repertoires.',
  },
  games: { allows: 'Read your report and your mistakes in My games, with the names of your opponents.' },
  history: { allows: "Read your answers and resets. An analyst's key reads and exports everyone's." },
  replay: { allows: 'Replay the lists to any moment, or under other rules.', forAnalysts: true },
  events: { allows: "Follow every player's answers, resets and strikes as they happen.", forAnalysts: true },
};

/** What each scope of the gRPC API lets a key do. */
export const SCOPES = Object.entries(TERMS).map(([scope, terms]) => ({ scope: scope as Scope, ...terms }));
