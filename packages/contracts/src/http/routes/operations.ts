import {
  AuditLog,
  AuditQuery,
  Health,
  MemberParams,
  Readiness,
  Retry,
  TestMail,
  Timeline,
  TimelineQuery,
  ViewRebuild,
} from '..';
import type { Routes } from '../route';

export const OPERATIONS_ROUTES = {
  'GET /admin/audit': {
    access: 'session',
    scope: 'none',
    summary: 'What operators did, newest first',
    query: AuditQuery,
    response: AuditLog,
    reads: 'everything',
  },
  'GET /admin/health': {
    access: 'session',
    scope: 'none',
    summary: "Each service's health, lag and parked streams",
    response: Health,
    reads: 'everything',
  },
  'GET /admin/readiness': {
    access: 'session',
    scope: 'none',
    summary: 'What is ready for the site to run unattended, and what is not',
    response: Readiness,
    reads: 'everything',
  },
  'POST /admin/mail/test': {
    access: 'session',
    scope: 'none',
    summary: "Send a test message. A failure gives the mail server's own words",
    body: TestMail,
    touches: 'everything',
  },
  'POST /admin/views/rebuild': {
    access: 'session',
    scope: 'none',
    summary: 'Begin to rebuild a view while it serves',
    body: ViewRebuild,
    touches: 'everything',
  },
  'POST /admin/parked/retry': {
    access: 'session',
    scope: 'none',
    summary: 'Have parked streams read again from the log',
    body: Retry,
    touches: 'everything',
  },
  'GET /admin/members/:id/timeline': {
    summary: "A member's events in every log, newest first",
    access: 'session',
    scope: 'none',
    params: MemberParams,
    query: TimelineQuery,
    response: Timeline,
    reads: 'everything',
  },
} satisfies Routes;
