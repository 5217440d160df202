import { invalid } from '@chessdrills/runtime';
import { createHash } from 'node:crypto';

/** The log has a cursor only for each page, so a place is a page and how many of its events are past. */
export interface EventPlace {
  page: string;
  passed: number;
}

/** It carries a checksum, so that a cursor that was cut short cannot name another place. */
export function makeCursor({ page, passed }: EventPlace): string {
  const text = `${page} ${passed}`;
  const checksum = createHash('sha256').update(text).digest('hex').slice(0, 6);
  return Buffer.from(`${text} ${checksum}`).toString('base64url');
}

export function parseCursor(cursor: string): EventPlace {
  if (!cursor) return { page: '', passed: 0 };
  const [page = '', passed] = Buffer.from(cursor, 'base64url').toString().split(' ');
  const place = { page, passed: Number(passed) };
  if (makeCursor(place) !== cursor) throw invalid('INVALID_CURSOR', 'That cursor did not come from this stream.');
  return place;
}
