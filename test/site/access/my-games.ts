import { all } from './all';

const file = new Uint8Array(1);

// These name a game or a source that does not exist. That another player's is hidden is tested in my-games.test.ts.
export const ROUTES = {
  'GET /games/sources': ['signedIn'],
  'GET /games/report': ['signedIn'],
  'GET /games/mistakes': ['signedIn'],
  'GET /games/reviews': ['signedIn'],
  'GET /games/reviews/{id}': ['signedIn'],
  'GET /games/reviews/{id}/pgn': ['signedIn'],
  'POST /games/uploads/players': ['player', file],
  'POST /games/uploads': ['player', file],
  'DELETE /games/sources/{id}': ['player'],
  'DELETE /games/reviews/{id}': ['player'],
};

export const RPCS = {
  MyGamesService: {
    ...all(
      'signedIn',
      'ListSources',
      'GetGamesReport',
      'ListOwnMistakes',
      'ListOwnGames',
      'GetOwnGame',
      'ExportOwnGame',
    ),
    ...all('player', 'ListPlayersInFile', 'UploadGames', 'RemoveSource', 'RemoveOwnGame'),
  },
};
