import {
  IdParams,
  NewReport,
  PageQuery,
  PositionRetirement,
  QuestionReports,
  ReportDecision,
  ReportsQuery,
  RetiredFens,
  RetiredPositions,
  Retirement,
} from '..';
import { withRefusals } from '../describe';
import type { Routes } from '../route';

export const REPORT_ROUTES = {
  'POST /questions/:id/report': {
    access: 'session',
    scope: 'none',
    summary: 'Report a question that you have answered',
    description: withRefusals(
      'You can report a position once, and 20 in a day. A question whose verdict has `isPrivate` cannot be reported.',
      { 429: ['TOO_MANY_REPORTS'] },
    ),
    params: IdParams,
    body: NewReport,
    touches: ['reports'],
  },
  'GET /retired-positions': {
    summary: 'The positions that no drill asks, for a page or a program that sets its own questions',
    access: 'anyone',
    scope: 'public',
    response: RetiredFens,
    reads: ['libraries'],
  },
  'GET /admin/reports': {
    access: 'session',
    scope: 'none',
    summary: 'The open reports, oldest first, or the closed ones, newest first',
    query: ReportsQuery,
    response: QuestionReports,
    reads: ['reports', 'libraries', 'accounts'],
  },
  'POST /admin/reports/:id/dismiss': {
    access: 'session',
    scope: 'none',
    summary: 'Close a report, and leave its position in play',
    params: IdParams,
    body: ReportDecision,
    touches: ['reports'],
  },
  'POST /admin/reports/:id/retire': {
    access: 'session',
    scope: 'none',
    summary: "Retire a report's position, and close every report of it",
    params: IdParams,
    body: Retirement,
    touches: ['reports', 'libraries'],
  },
  'GET /admin/retired-positions': {
    access: 'session',
    scope: 'none',
    summary: 'The retired positions, newest first',
    query: PageQuery,
    response: RetiredPositions,
    reads: ['libraries'],
  },
  'POST /admin/retired-positions': {
    access: 'session',
    scope: 'none',
    summary: 'Retire a position, and close every report of it',
    body: PositionRetirement,
    touches: ['reports', 'libraries'],
  },
  'POST /admin/retired-positions/:id/restore': {
    access: 'session',
    scope: 'none',
    summary: 'Put a retired position back in play',
    params: IdParams,
    body: ReportDecision,
    touches: ['reports', 'libraries'],
  },
} satisfies Routes;
