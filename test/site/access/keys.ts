import { all } from './all';

export const ROUTES = {
  'GET /developers': ['anyone'],
  'GET /developers/protos.zip': ['anyone'],
  'GET /developers/grpc': ['anyone'],
  'GET /developers/clients': ['anyone'],
  'GET /developers/clients/{file}': ['anyone'],
  'GET /keys': ['signedIn'],
  'POST /keys': ['player', { name: 'Script', scopes: ['analysis'] }],
  'DELETE /keys/{id}': ['signedIn', {}],
};

export const RPCS = {
  KeyService: {
    ...all('anyone', 'ExchangeKey'),
    ...all('signedIn', 'ListKeys', 'RevokeKey'),
    ...all('player', 'CreateKey'),
  },
  ChessService: all('player', 'Analyse', 'QueryPiece', 'QuerySquare'),
};
