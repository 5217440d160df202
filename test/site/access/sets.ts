import { all } from './all';

const parts = [{ drill: 'count' }];

// These name a set that does not exist. That another player's results are hidden is tested in sets.test.ts.
export const ROUTES = {
  'GET /sets/daily': ['anyone'],
  'GET /sets/{id}': ['anyone'],
  'POST /sets/{id}/questions': ['visitorOrPlayer', {}],
  'GET /sets': ['signedIn'],
  'POST /sets': ['player', { title: 'Pins', parts }],
  'PATCH /sets/{id}': ['player', {}],
  'DELETE /sets/{id}': ['signedIn'],
  'POST /sets/{id}/parts': ['player', { parts }],
  'DELETE /sets/{id}/questions/{number}': ['player'],
  'GET /sets/{id}/sheet': ['signedIn'],
  'GET /sets/{id}/results': ['signedIn'],
  'GET /sets/{id}/results.csv': ['signedIn'],
};

export const RPCS = {
  SetService: {
    ...all('anyone', 'GetSet'),
    ...all('signedIn', 'ListSets', 'DeleteSet', 'GetSetSheet', 'GetSetResults'),
    ...all('player', 'AskSetQuestion', 'CreateSet', 'UpdateSet', 'AddSetParts', 'RemoveSetQuestion'),
  },
};
