import { all } from './all';

// No name or address here is valid, so nothing is fetched. Another player's source is tested in game-sites.test.ts.
export const ROUTES = {
  'POST /games/sources': ['player', { site: 'lichess', username: '' }],
  'POST /games/sources/{id}/fetch': ['player', {}],
  'POST /lichess/game': ['anyone', { address: '' }],
  'POST /lichess/study': ['player', { address: '' }],
};

export const RPCS = {
  GameSiteService: { ...all('player', 'AddName', 'FetchNewGames', 'GetLichessStudy'), GetLichessGame: [['anyone']] },
};
