import { randomUUID } from 'node:crypto';
import { all } from './all';

export const ROUTES = {
  'POST /replays': ['analyst', { kind: 'lists' }],
  'GET /replays/{id}': ['analyst'],
  'POST /replays/{id}/cancel': ['analyst', {}],
  'GET /replays/{id}/rows': ['analyst'],
  'GET /replays/{id}/export': ['analyst'],
  'GET /replay/members': ['analyst'],
  'GET /replay/members/{id}/history': ['analyst'],
  'GET /replay/answers': ['analyst'],
  'GET /replay/events': ['analyst'],
};

export const RPCS = {
  GameTallyService: { ListGameTallies: [['anyone', () => ({ addedBefore: new Date() })]] },
  ReplayService: {
    ...all('analyst', 'StartReplay', 'GetReplay', 'CancelReplay', 'ListReplayRows', 'ExportAnswers', 'ExportEvents'),
    ...all('anyone', 'CountVisits'),
    ListHistory: [['signedIn'], ['analyst', () => ({ playerId: randomUUID() })]],
  },
};
