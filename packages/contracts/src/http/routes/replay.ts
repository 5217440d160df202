import {
  AnswersExportQuery,
  HistoryQuery,
  MemberHistory,
  MemberParams,
  NamedMembers,
  NamesQuery,
  Replay,
  ReplayExportQuery,
  ReplayParams,
  ReplayQuery,
  ReplayRequest,
  ReplayRows,
  ReplayRowsQuery,
} from '..';
import type { Routes } from '../route';

const asFile = { file: { description: 'A file', types: ['text/csv', 'application/jsonl'] }, head: false } as const;

export const REPLAY_ROUTES = {
  'POST /replays': {
    access: 'session',
    summary: 'Start a replay',
    body: ReplayRequest,
    status: 202,
    response: Replay,
    touches: ['replays'],
  },
  'GET /replays/:id': {
    access: 'session',
    summary: 'The progress or result of one of your replays',
    params: ReplayParams,
    query: ReplayQuery,
    response: Replay,
    reads: ['replays', 'accounts'],
  },
  'POST /replays/:id/cancel': {
    access: 'session',
    summary: 'Stop one of your replays',
    params: ReplayParams,
    response: Replay,
    touches: ['replays'],
  },
  'GET /replays/:id/rows': {
    access: 'session',
    summary: 'A page of a replayed table: as it stood, beside the what-if',
    params: ReplayParams,
    query: ReplayRowsQuery,
    response: ReplayRows,
    // A replay that has rows never changes.
    reads: ['accounts'],
  },
  'GET /replay/members': {
    access: 'session',
    summary: 'Find members by name',
    query: NamesQuery,
    response: NamedMembers,
    reads: ['accounts'],
  },
  'GET /replay/members/:id/history': {
    summary: "A page of a member's answers, resets and strikes, newest first. Anyone may read their own",
    access: 'session',
    params: MemberParams,
    query: HistoryQuery,
    response: MemberHistory,
    reads: ['play', 'fairPlay', 'accounts'],
  },
  'GET /replays/:id/export': {
    access: 'session',
    summary: 'One table of a replay of the lists, or its statistics, as a file',
    params: ReplayParams,
    query: ReplayExportQuery,
    ...asFile,
    reads: ['replays', 'accounts'],
  },
  'GET /replay/answers': {
    access: 'session',
    summary: 'The raw answers that match, as a file',
    query: AnswersExportQuery,
    ...asFile,
    reads: ['play', 'fairPlay', 'accounts'],
  },
} satisfies Routes;
