import type { ReportServiceImplementation } from '@chessdrills/contracts/analysis';
import { IN_PLAY_MILLIS, questionFen } from '@chessdrills/drills';
import {
  asOperator,
  audited,
  cutPage,
  isUuid,
  pageSizeOf,
  parsePageToken,
  Refusal,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, asc, desc, eq, ne, or } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { changeInPlay } from '../records/in-play';
import { libraries, reports, retiredPositions } from '../schema';
import { reportMessage } from './report-message';
import { validPosition } from './valid-position';

interface Retirement {
  /** The report that asks for it, which must still be open. */
  reportId?: string;
  fen: string;
  seenAs?: string | null;
  evenIfLast: boolean;
  reason: string;
}

const isOpen = eq(reports.state, 'open');
const alreadyClosed = () => new Refusal('FAILED_PRECONDITION', 'REPORT_CLOSED', 'This report is already closed.');
const notRetired = () => new Refusal('NOT_FOUND', 'POSITION_NOT_FOUND', 'No such position is retired.');

/** Replies once every replica of drill has had to ask again, so that the change holds from the reply on. */
const onceInForce = () => setTimeout(IN_PLAY_MILLIS, {});

async function pageOf<Row>(
  request: { pageSize: number; pageToken: string },
  read: (offset: number, limit: number) => Promise<Row[]>,
) {
  const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
  return cutPage(await read(offset, size + 1), size, () => offset + size);
}

export function reviewReportsRpc(context: ServiceContext): Omit<ReportServiceImplementation<Called>, 'fileReport'> {
  const { db, clock } = context;

  async function reportOf(id: string) {
    const [report] = isUuid(id) ? await db.select().from(reports).where(eq(reports.id, id)) : [];
    if (!report) throw new Refusal('NOT_FOUND', 'REPORT_NOT_FOUND', 'There is no such report.');
    return report;
  }

  async function retire({ reportId, fen, seenAs, evenIfLast, reason }: Retirement, call: Called) {
    const action = { kind: 'library.retire-position', summary: `Retired the position ${fen}`, reason } as const;
    await audited(context, call, action, () =>
      changeInPlay(db, evenIfLast, async (tx) => {
        const ofPosition = and(or(eq(reports.fen, fen), seenAs ? eq(reports.seenAs, seenAs) : undefined), isOpen);
        const closed = await tx.update(reports).set({ state: 'retired' }).where(ofPosition).returning();
        if (reportId && !closed.some((report) => report.id === reportId)) throw alreadyClosed();
        const standIn = seenAs ?? closed.find((report) => report.seenAs)?.seenAs;
        const position = { id: randomUUID(), fen, seenAs: standIn, retiredAt: new Date(clock()) };
        await tx.insert(retiredPositions).values(position).onConflictDoNothing();
        if (standIn) await tx.update(retiredPositions).set({ seenAs: standIn }).where(eq(retiredPositions.fen, fen));
      }),
    );
    return onceInForce();
  }

  return {
    async listReports(request, call) {
      asOperator(call);
      const { rows, nextPageToken } = await pageOf(request, (offset, limit) =>
        db
          .select({ report: reports, libraryName: libraries.name })
          .from(reports)
          .leftJoin(libraries, and(eq(libraries.id, reports.libraryId), eq(libraries.state, 'ready')))
          .where(request.closed ? ne(reports.state, 'open') : isOpen)
          .orderBy((request.closed ? desc : asc)(reports.createdAt), reports.id)
          .offset(offset)
          .limit(limit),
      );
      const page = await Promise.all(rows.map(({ report, libraryName }) => reportMessage(report, libraryName)));
      return { reports: page, nextPageToken };
    },

    async dismissReport({ reportId, reason }, call) {
      asOperator(call);
      const { id, fen } = await reportOf(reportId);
      const summary = `Dismissed a report of the position ${fen}`;
      return audited(context, call, { kind: 'library.dismiss-report', summary, reason }, async () => {
        const stillOpen = and(eq(reports.id, id), isOpen);
        const closed = await db.update(reports).set({ state: 'dismissed' }).where(stillOpen).returning();
        if (closed.length === 0) throw alreadyClosed();
        return {};
      });
    },

    async retirePosition({ reportId, evenIfLast, reason }, call) {
      asOperator(call);
      const { id, fen, seenAs } = await reportOf(reportId);
      return retire({ reportId: id, fen, seenAs, evenIfLast, reason }, call);
    },

    async retireFen({ fen, evenIfLast, reason }, call) {
      asOperator(call);
      return retire({ fen: questionFen(validPosition(fen)), evenIfLast, reason }, call);
    },

    async listRetiredPositions(request, call) {
      asOperator(call);
      const { rows, nextPageToken } = await pageOf(request, (offset, limit) =>
        db
          .select()
          .from(retiredPositions)
          .orderBy(desc(retiredPositions.retiredAt), retiredPositions.id)
          .offset(offset)
          .limit(limit),
      );
      return { positions: rows, nextPageToken };
    },

    async restorePosition({ positionId, reason }, call) {
      asOperator(call);
      const named = eq(retiredPositions.id, positionId);
      const [position] = isUuid(positionId) ? await db.select().from(retiredPositions).where(named) : [];
      if (!position) throw notRetired();
      const summary = `Restored the position ${position.fen}`;
      await audited(context, call, { kind: 'library.restore-position', summary, reason }, async () => {
        if ((await db.delete(retiredPositions).where(named).returning()).length === 0) throw notRetired();
      });
      return onceInForce();
    },
  };
}
