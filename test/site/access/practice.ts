import { all } from './all';

const credentials = { username: 'x', password: 'x' };

export const ROUTES = {
  'POST /app/accounts': ['anyone', credentials],
  'POST /app/keys': ['anyone', credentials],
  'GET /app/pace': ['anyone', { meanSeconds: 9, meanError: 0 }],
  'GET /app/summary': ['bearer'],
  'POST /app/sign-ins': ['bearer', { password: 'x' }],
  'POST /app/results': ['bearer', { results: [] }],
  'POST /app/libraries': ['bearer', { name: 'Games', fileBytes: 1 }],
  'GET /app/libraries/{id}': ['bearer'],
  'POST /app/openings/repertoires': ['bearer', { starter: 'none' }],
  'POST /app/openings/uploads': ['bearer', new Uint8Array(1)],
  'PUT /app/libraries/{id}/parts/{part}': ['bearer', new Uint8Array(1)],
  'POST /progress/results': ['player', { results: [] }],
  'GET /about': ['anyone'],
  'GET /about/photograph': ['anyone'],
  'PUT /admin/about/photograph': ['operator', new Uint8Array(1)],
  'DELETE /admin/about/photograph': ['operator', {}],
};

export const RPCS = {
  AppService: all('anyone', 'RegisterApp', 'SignInApp'),
  AboutService: { ...all('anyone', 'GetPhotograph'), ...all('operator', 'SetPhotograph') },
  UploadService: all('player', 'AddResults'),
};
