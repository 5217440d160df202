import type * as proto from '@chessdrills/contracts/analysis';
import { plainAskedSquare } from '@chessdrills/contracts/asked-square';
import {
  NewReport,
  PageQuery,
  QuestionReports,
  ReportDecision,
  ReportsQuery,
  RetiredFens,
  RetiredPositions,
  Retirement,
  type Person,
  type QuestionReport,
} from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { REPORT_KIND, REPORT_STATE } from '@chessdrills/contracts/spellings';
import { z } from 'zod';
import { peopleOf } from './people';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

function reportBody(report: proto.Report, player: Person): QuestionReport {
  const { fen, squares, source } = present(report.question);
  return {
    id: report.id,
    player,
    createdAt: present(report.createdAt).toISOString(),
    kind: REPORT_KIND.word(report.kind),
    note: report.note,
    state: REPORT_STATE.word(report.state),
    fen,
    squares: squares.map(plainAskedSquare),
    source: { ...present(source), libraryName: report.libraryName ?? null },
  };
}

export function reportRoutes(api: Api, { clients, sessions }: Backend): void {
  const common = { tags: ['Reports'], security: SIGNED_IN };
  const action = { ...common, params: z.object({ id: z.string() }), response: DONE };

  api.post(
    '/questions/:id/report',
    { schema: { ...action, summary: 'Report a question that you have answered', body: NewReport } },
    async (request, reply) => {
      const { kind, note } = request.body;
      const report = { questionId: request.params.id, kind: REPORT_KIND.value(kind), note };
      await clients.drill.reportQuestion(report, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.get(
    '/retired-positions',
    {
      schema: {
        tags: common.tags,
        summary: 'The positions that no drill asks, for a page or a program that sets its own questions',
        response: { 200: RetiredFens, ...FAILS },
      },
    },
    async () => ({ fens: (await clients.analysis.getRevision({})).retiredFens }),
  );

  api.get(
    '/admin/reports',
    {
      schema: {
        ...common,
        summary: 'The open reports, oldest first, or the closed ones, newest first',
        querystring: ReportsQuery,
        response: { 200: QuestionReports, ...FAILS },
      },
    },
    async (request) => {
      const asked = { ...request.query, closed: request.query.state === 'closed' };
      const { reports, nextPageToken } = await clients.reports.listReports(asked, await sessions.required(request));
      const person = await peopleOf(
        clients,
        reports.map(({ playerId }) => playerId),
      );
      return {
        reports: reports.map((report) => reportBody(report, person(report.playerId))),
        nextPageToken: nextPageToken || null,
      };
    },
  );

  api.post(
    '/admin/reports/:id/dismiss',
    { schema: { ...action, summary: 'Close a report, and leave its position in play', body: ReportDecision } },
    async (request, reply) => {
      const decision = { reportId: request.params.id, ...request.body };
      await clients.reports.dismissReport(decision, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.post(
    '/admin/reports/:id/retire',
    { schema: { ...action, summary: "Retire a report's position, and close every report of it", body: Retirement } },
    async (request, reply) => {
      const decision = { reportId: request.params.id, ...request.body };
      await clients.reports.retirePosition(decision, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );

  api.get(
    '/admin/retired-positions',
    {
      schema: {
        ...common,
        summary: 'The retired positions, newest first',
        querystring: PageQuery,
        response: { 200: RetiredPositions, ...FAILS },
      },
    },
    async (request) => {
      const page = await clients.reports.listRetiredPositions(request.query, await sessions.required(request));
      return {
        positions: page.positions.map((row) => ({ ...row, retiredAt: present(row.retiredAt).toISOString() })),
        nextPageToken: page.nextPageToken || null,
      };
    },
  );

  api.post(
    '/admin/retired-positions/:id/restore',
    { schema: { ...action, summary: 'Put a retired position back in play', body: ReportDecision } },
    async (request, reply) => {
      const decision = { positionId: request.params.id, ...request.body };
      await clients.reports.restorePosition(decision, await sessions.required(request));
      return reply.status(204).send(null);
    },
  );
}
