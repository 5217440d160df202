// The public API has no closed sets or bounds, so what a maker sends is checked here.
import { plainText } from '@chessdrills/chess/pgn';
import type * as proto from '@chessdrills/contracts/drill';
import { SetPart as PartBody } from '@chessdrills/contracts/http';
import { MOST_SET_TITLE, type SetPart } from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';

const LATEST_DUE = Date.UTC(10_000, 0) - 1;

export function titleIn(text: string): string {
  const title = plainText(text.replace(/\p{Cs}/gu, ''));
  if (title && title.length <= MOST_SET_TITLE) return title;
  throw invalid('INVALID_TITLE', `A title has 1 to ${MOST_SET_TITLE} characters.`);
}

export function dueIn(due?: Date): number | undefined {
  if (!due || (due.getTime() >= 0 && due.getTime() <= LATEST_DUE)) return due?.getTime();
  throw invalid('INVALID_DUE', 'That is not a due date.');
}

export function partIn(message: proto.SetPart): SetPart {
  const { data, error } = PartBody.safeParse(message);
  if (data) return data;
  throw invalid('INVALID_PART', `A part’s ${error.issues[0]?.path.join('.')} is not one that a set can have.`);
}
