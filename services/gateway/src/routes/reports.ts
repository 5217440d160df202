import type * as proto from '@chessdrills/contracts/analysis';
import { plainAskedSquare } from '@chessdrills/contracts/asked-square';
import { QuestionReport, type Person } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { REPORT_KIND, REPORT_STATE } from '@chessdrills/contracts/spellings';
import { peopleIn } from './people';
import type { Handlers } from './handler';

const NO_SOURCE = { libraryId: '', game: 0, ply: 0 };

function reportBody(report: proto.Report, player: Person): QuestionReport {
  const { fen, squares, source = NO_SOURCE } = present(report.question);
  return {
    id: report.id,
    player,
    createdAt: present(report.createdAt).toISOString(),
    kind: REPORT_KIND.word(report.kind),
    note: report.note,
    state: REPORT_STATE.word(report.state),
    drill: QuestionReport.shape.drill.parse(report.drill),
    fen,
    squares: squares.map(plainAskedSquare),
    move: report.move ?? null,
    parts: report.parts,
    line: report.line,
    reasons: report.reasons,
    source: { ...source, libraryName: report.libraryName ?? null },
  };
}

export const reportHandlers = {
  'POST /questions/:id/report': ({ clients, caller, params, body }) => {
    const report = { questionId: params.id, kind: REPORT_KIND.value(body.kind), note: body.note };
    return clients.drill.reportQuestion(report, caller);
  },

  'GET /retired-positions': async ({ clients }) => ({ fens: (await clients.analysis.getRevision({})).retiredFens }),

  'GET /admin/reports': async ({ clients, caller, query }) => {
    const asked = { ...query, closed: query.state === 'closed' };
    const { reports, nextPageToken } = await clients.reports.listReports(asked, caller);
    const person = await peopleIn(clients, reports);
    return {
      reports: reports.map((report) => reportBody(report, person(report.playerId))),
      nextPageToken: nextPageToken || null,
    };
  },

  'POST /admin/reports/:id/dismiss': ({ clients, caller, params, body }) =>
    clients.reports.dismissReport({ reportId: params.id, ...body }, caller),

  'POST /admin/reports/:id/retire': ({ clients, caller, params, body }) =>
    clients.reports.retirePosition({ reportId: params.id, ...body }, caller),

  'GET /admin/retired-positions': async ({ clients, caller, query }) => {
    const page = await clients.reports.listRetiredPositions(query, caller);
    return {
      positions: page.positions.map((row) => ({ ...row, retiredAt: present(row.retiredAt).toISOString() })),
      nextPageToken: page.nextPageToken || null,
    };
  },

  'POST /admin/retired-positions': ({ clients, caller, body }) => clients.reports.retireFen(body, caller),

  'POST /admin/retired-positions/:id/restore': ({ clients, caller, params, body }) =>
    clients.reports.restorePosition({ positionId: params.id, ...body }, caller),
} satisfies Handlers;
