import type { Report } from '@chessdrills/contracts/analysis';
import { askedSquareMessage } from '@chessdrills/contracts/asked-square';
import { REPORT_KIND, REPORT_STATE } from '@chessdrills/contracts/spellings';
import { reportDetails } from '@chessdrills/drills';
import type { reports } from '../schema';

export async function reportMessage(report: typeof reports.$inferSelect, libraryName: string | null): Promise<Report> {
  const { id, playerId, createdAt, note, drill, fen, squares, reported, libraryId, game, ply } = report;
  const source = libraryId === null ? undefined : { libraryId, game: game ?? 0, ply: ply ?? 0 };
  return {
    id,
    playerId,
    createdAt,
    note,
    drill,
    kind: REPORT_KIND.value(report.kind),
    state: REPORT_STATE.value(report.state),
    question: { fen, squares: squares.map(askedSquareMessage), source },
    libraryName: libraryName ?? undefined,
    ...(reported ? await reportDetails(reported) : { parts: [], line: [], reasons: [] }),
  };
}
