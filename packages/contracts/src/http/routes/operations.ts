import { AuditLog, AuditQuery, Health, MemberParams, Retry, Timeline, TimelineQuery, ViewRebuild } from '..';
import type { Routes } from '../route';

export const OPERATIONS_ROUTES = {
  'GET /admin/audit': {
    access: 'session',
    summary: 'What operators did, newest first',
    query: AuditQuery,
    response: AuditLog,
    reads: 'everything',
  },
  'GET /admin/health': {
    access: 'session',
    summary: "Each service's health, lag and parked streams",
    response: Health,
    reads: 'everything',
  },
  'POST /admin/views/rebuild': {
    access: 'session',
    summary: 'Begin to rebuild a view while it serves',
    body: ViewRebuild,
    touches: 'everything',
  },
  'POST /admin/parked/retry': {
    access: 'session',
    summary: 'Have parked streams read again from the log',
    body: Retry,
    touches: 'everything',
  },
  'GET /admin/members/:id/timeline': {
    summary: "A member's events in every log, newest first",
    access: 'session',
    params: MemberParams,
    query: TimelineQuery,
    response: Timeline,
    reads: 'everything',
  },
} satisfies Routes;
