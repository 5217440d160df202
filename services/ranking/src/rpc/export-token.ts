import { invalid } from '@chessdrills/runtime';
import { crc32 } from 'node:zlib';

/** A log's cursor is opaque, so a checksum is what tells a damaged token. */
export const tokenFor = (place: string) => Buffer.from(`${crc32(place)} ${place}`).toString('base64url');

/** `form` tells one export's places from another's. */
export function placeIn(token: string, form: RegExp): string {
  const place = Buffer.from(token, 'base64url').toString().replace(/^\d+ /, '');
  if (token && (token !== tokenFor(place) || !form.test(place))) {
    throw invalid('INVALID_PAGE_TOKEN', 'That page token did not come from this list.');
  }
  return place;
}
