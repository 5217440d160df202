import type { ReportServiceImplementation } from '@chessdrills/contracts/analysis';
import { REPORT_KIND } from '@chessdrills/contracts/spellings';
import { reportedFen, type Reported } from '@chessdrills/drills';
import {
  asPlayer,
  DAY_MILLIS,
  invalid,
  Refusal,
  tooFast,
  type Called,
  type Db,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, desc, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { storable } from '../domain/text';
import { findLibrary, lockPlayer } from '../records/libraries';
import { reports, retiredPositions } from '../schema';
import { requireAccount } from './access';

const NOTE_CHARACTERS = 500;
const REPORTS_A_DAY = 20;

async function file(tx: Db, report: Omit<typeof reports.$inferInsert, 'id' | 'state'>): Promise<void> {
  const { playerId, fen, seenAs, createdAt } = report;
  await lockPlayer(tx, playerId);
  const own = eq(reports.playerId, playerId);
  if ((await tx.$count(reports, and(own, eq(reports.fen, fen)))) > 0) {
    throw new Refusal('ALREADY_EXISTS', 'ALREADY_REPORTED', 'You have already reported this position.');
  }
  const [oldestCounted] = await tx
    .select({ at: reports.createdAt })
    .from(reports)
    .where(own)
    .orderBy(desc(reports.createdAt))
    .offset(REPORTS_A_DAY - 1)
    .limit(1);
  const wait = oldestCounted ? oldestCounted.at.getTime() + DAY_MILLIS - createdAt.getTime() : 0;
  if (wait > 0) throw tooFast('TOO_MANY_REPORTS', `You can report ${REPORTS_A_DAY} questions a day.`, wait);
  // A question that another position stands for is retired only with that one.
  const isIt = seenAs ? eq(retiredPositions.seenAs, seenAs) : eq(retiredPositions.fen, fen);
  const retired = (await tx.$count(retiredPositions, isIt)) > 0;
  await tx.insert(reports).values({ ...report, id: randomUUID(), state: retired ? 'retired' : 'open' });
}

async function requireSiteLibrary(db: Db, libraryId: string): Promise<void> {
  const library = await findLibrary(db, libraryId);
  if (!library) throw new Refusal('NOT_FOUND', 'LIBRARY_GONE', "This question's library has been deleted.");
  if (library.ownerId) {
    const message = 'This question is from your own library, which operators cannot see.';
    throw new Refusal('FAILED_PRECONDITION', 'PRIVATE_LIBRARY', message);
  }
}

export function fileReportRpc({
  db,
  clock,
  clients,
}: ServiceContext): Pick<ReportServiceImplementation<Called>, 'fileReport'> {
  return {
    async fileReport({ reportedJson, ...request }, call) {
      const playerId = asPlayer(call).id;
      const kind = REPORT_KIND.find(request.kind);
      const note = storable(request.note);
      if (!kind || !reportedJson) throw invalid('INVALID_REPORT', 'Say what is wrong with the question.');
      if (note.length > NOTE_CHARACTERS)
        throw invalid('NOTE_TOO_LONG', `A note has at most ${NOTE_CHARACTERS} characters.`);

      const reported = JSON.parse(reportedJson) as Reported;
      const { question } = reported;
      const { drill, source, seenAs } = question;
      if (source) await requireSiteLibrary(db, source.libraryId);
      await requireAccount(clients, playerId);

      const squares = 'squares' in question ? question.squares : [];
      const report = { ...source, drill, fen: reportedFen(reported), seenAs, squares, reported, playerId, kind, note };
      await db.transaction((tx) => file(tx, { ...report, createdAt: new Date(clock()) }));
      return {};
    },
  };
}
