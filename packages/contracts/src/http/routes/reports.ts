import {
  IdParams,
  NewReport,
  PageQuery,
  QuestionReports,
  ReportDecision,
  ReportsQuery,
  RetiredFens,
  RetiredPositions,
  Retirement,
} from '..';
import type { Routes } from '../route';

export const REPORT_ROUTES = {
  'POST /questions/:id/report': {
    access: 'session',
    summary: 'Report a question that you have answered',
    params: IdParams,
    body: NewReport,
    touches: ['reports'],
  },
  'GET /retired-positions': {
    summary: 'The positions that no drill asks, for a page or a program that sets its own questions',
    access: 'anyone',
    response: RetiredFens,
    reads: ['libraries'],
  },
  'GET /admin/reports': {
    access: 'session',
    summary: 'The open reports, oldest first, or the closed ones, newest first',
    query: ReportsQuery,
    response: QuestionReports,
    reads: ['reports', 'libraries', 'accounts'],
  },
  'POST /admin/reports/:id/dismiss': {
    access: 'session',
    summary: 'Close a report, and leave its position in play',
    params: IdParams,
    body: ReportDecision,
    touches: ['reports'],
  },
  'POST /admin/reports/:id/retire': {
    access: 'session',
    summary: "Retire a report's position, and close every report of it",
    params: IdParams,
    body: Retirement,
    touches: ['reports', 'libraries'],
  },
  'GET /admin/retired-positions': {
    access: 'session',
    summary: 'The retired positions, newest first',
    query: PageQuery,
    response: RetiredPositions,
    reads: ['libraries'],
  },
  'POST /admin/retired-positions/:id/restore': {
    access: 'session',
    summary: 'Put a retired position back in play',
    params: IdParams,
    body: ReportDecision,
    touches: ['reports', 'libraries'],
  },
} satisfies Routes;
