import type * as proto from '@chessdrills/contracts/drill';
import { SetDetails, SetResults, SetSheet } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type { Columns } from '@chessdrills/contracts/replay-export';

export const detailsBody = ({ due, ...set }: proto.SetDetails) => SetDetails.parse({ ...set, due: due?.toISOString() });

export function sheetBody(questions: proto.SheetQuestion[]): SetSheet {
  return SetSheet.parse({
    questions: questions.map(({ key, reason, reasons, ...question }) => ({
      ...question,
      key: { ...key, reason, reasons },
    })),
  });
}

export function resultsBody({ players, questions }: proto.SetResults): SetResults {
  return SetResults.parse({
    players: players.map(({ username, answers }) => ({
      username,
      answers: answers.map((answer) => ({ ...answer, time: present(answer.time).toISOString() })),
    })),
    questions: questions.map(({ wrong, ...counts }) => ({
      ...counts,
      wrong: wrong.map(({ answer, count }) => ({ ...answer, count })),
    })),
  });
}

type CsvRow = proto.SetPlayerAnswer & { username: string; number: number; question?: proto.SheetQuestion };

export const CSV_COLUMNS: Columns<CsvRow> = {
  username: (row) => row.username,
  question: (row) => row.number,
  drill: (row) => row.question?.drill,
  correct: (row) => row.error === 0,
  error: (row) => row.error,
  seconds: (row) => row.millis / 1000,
  given: (row) => row.given,
  key: (row) => row.question?.key?.text,
  time: (row) => row.time?.toISOString(),
  late: (row) => row.late,
  fen: (row) => row.question?.fen,
};

/** A page for each player. */
export function csvRows({ players }: proto.SetResults, questions: proto.SheetQuestion[]): CsvRow[][] {
  return players.map(({ username, answers }) =>
    answers.map((answer, index) => ({ ...answer, username, number: index + 1, question: questions[index] })),
  );
}
