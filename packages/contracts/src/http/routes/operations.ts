import { AuditLog, AuditQuery, Health, MemberParams, Retry, Timeline, TimelineQuery, ViewRebuild } from '..';
import type { Routes } from '../route';

export const OPERATIONS_ROUTES = {
  'GET /admin/audit': {
    tag: 'Console',
    summary: 'What operators did, newest first',
    access: 'session',
    query: AuditQuery,
    response: AuditLog,
    reads: 'everything',
  },
  'GET /admin/health': {
    tag: 'Console',
    summary: "Each service's health, lag and parked streams",
    access: 'session',
    response: Health,
    reads: 'everything',
  },
  'POST /admin/views/rebuild': {
    tag: 'Console',
    summary: 'Begin to rebuild a view while it serves',
    access: 'session',
    body: ViewRebuild,
    touches: 'everything',
  },
  'POST /admin/parked/retry': {
    tag: 'Console',
    summary: 'Have parked streams read again from the log',
    access: 'session',
    body: Retry,
    touches: 'everything',
  },
  'GET /admin/members/:id/timeline': {
    tag: 'Console',
    summary: "A member's events in every log, newest first",
    access: 'session',
    params: MemberParams,
    query: TimelineQuery,
    response: Timeline,
    reads: 'everything',
  },
} satisfies Routes;
