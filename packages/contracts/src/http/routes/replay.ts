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

const signedIn = { tag: 'Replay', access: 'session' } as const;

const asFile = { file: { description: 'A file', types: ['text/csv', 'application/jsonl'] }, head: false } as const;

export const REPLAY_ROUTES = {
  'POST /replays': {
    ...signedIn,
    summary: 'Start a replay',
    body: ReplayRequest,
    status: 202,
    response: Replay,
    touches: ['replays'],
  },
  'GET /replays/:id': {
    ...signedIn,
    summary: 'The progress or result of one of your replays',
    params: ReplayParams,
    query: ReplayQuery,
    response: Replay,
    reads: ['replays', 'accounts'],
  },
  'POST /replays/:id/cancel': {
    ...signedIn,
    summary: 'Stop one of your replays',
    params: ReplayParams,
    response: Replay,
    touches: ['replays'],
  },
  'GET /replays/:id/rows': {
    ...signedIn,
    summary: 'A page of a replayed table: as it stood, beside the what-if',
    params: ReplayParams,
    query: ReplayRowsQuery,
    response: ReplayRows,
    // A replay that has rows never changes.
    reads: ['accounts'],
  },
  'GET /replay/members': {
    ...signedIn,
    summary: 'Find members by name',
    query: NamesQuery,
    response: NamedMembers,
    reads: ['accounts'],
  },
  'GET /replay/members/:id/history': {
    tag: 'Replay',
    summary: "A page of a member's answers, resets and strikes, newest first. Anyone may read their own",
    access: 'session',
    params: MemberParams,
    query: HistoryQuery,
    response: MemberHistory,
    reads: ['play', 'fairPlay', 'accounts'],
  },
  'GET /replays/:id/export': {
    ...signedIn,
    summary: 'One table of a replay of the lists, or its statistics, as a file',
    params: ReplayParams,
    query: ReplayExportQuery,
    ...asFile,
    reads: ['replays', 'accounts'],
  },
  'GET /replay/answers': {
    ...signedIn,
    summary: 'The raw answers that match, as a file',
    query: AnswersExportQuery,
    ...asFile,
    reads: ['play', 'fairPlay', 'accounts'],
  },
} satisfies Routes;
