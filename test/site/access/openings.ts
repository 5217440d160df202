import { all } from './all';

const file = new Uint8Array(1);

// These name a repertoire that does not exist. That another player's is hidden is tested with the drill.
export const ROUTES = {
  'GET /openings/lines': ['anyone'],
  'GET /openings/starters': ['anyone'],
  'GET /openings/due': ['signedIn'],
  'GET /openings/repertoires': ['signedIn'],
  'GET /openings/repertoires/{id}/pgn': ['signedIn'],
  'POST /openings/repertoires': ['player', { starter: 'none' }],
  'GET /openings/exits': ['signedIn'],
  'GET /openings/exits/{id}': ['signedIn'],
  'GET /openings/suggestions': ['player', { fen: 'none' }],
  'GET /openings/judgement': ['player', { fen: 'none', move: 'e4' }],
  'POST /openings/repertoires/{id}/answers': ['player', { moves: ['e4'], answer: 'e5' }],
  'POST /openings/uploads': ['player', file],
  'PUT /openings/repertoires/{id}/pgn': ['player', file],
  'PATCH /openings/repertoires/{id}': ['player', { name: 'Renamed' }],
  'DELETE /openings/repertoires/{id}': ['player'],
};

export const RPCS = {
  GameOpeningService: all('signedIn', 'ListGameOpenings'),
  RepertoireService: {
    ...all('anyone', 'SearchLines', 'ListStarters'),
    ...all('signedIn', 'ListRepertoires', 'ExportRepertoire', 'ListExits', 'GetGameExit'),
    ...all('player', 'SuggestMoves', 'JudgeOpeningMove', 'AddAnswer'),
    ...all('player', 'AddRepertoire', 'UploadRepertoire', 'RenameRepertoire', 'RemoveRepertoire'),
  },
};
