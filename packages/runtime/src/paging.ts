import { invalid } from './refusal';

const PAGE_SIZE = { usual: 50, most: 200 };

export function pageSizeOf(request: { pageSize: number }): number {
  return Math.min(request.pageSize || PAGE_SIZE.usual, PAGE_SIZE.most);
}

/** A token for a place in a list: an offset, or the last key of the page before. */
export function makePageToken(place: number): string {
  return Buffer.from(`after ${place}`).toString('base64url');
}

/** The first page's place is 0. */
export function parsePageToken(token: string): number {
  if (!token) return 0;
  const place = /^after (\d{1,9})$/.exec(Buffer.from(token, 'base64url').toString())?.[1];
  if (!place) throw invalid('INVALID_PAGE_TOKEN', 'That page token did not come from this list.');
  return Number(place);
}

/** For a list whose length is known: the token of the page that begins at `offset`, or none past the end. */
export function nextPageTokenAt(offset: number, total: number): string {
  return offset < total ? makePageToken(offset) : '';
}

/** Takes rows that were read with one to spare. `placeAfter` gives the next page's place, from this one's last row. */
export function cutPage<Row>(rows: Row[], size: number, placeAfter: (last: Row) => number) {
  const last = rows.length > size ? rows[size - 1] : undefined;
  return { rows: rows.slice(0, size), nextPageToken: last ? makePageToken(placeAfter(last)) : '' };
}
