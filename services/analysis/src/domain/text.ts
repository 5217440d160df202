import { plainText } from '@chessdrills/chess/pgn';

/** PostgreSQL's JSON refuses half of a surrogate pair. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, '\ufffd');
}

/** One line that can be stored and shown, whatever the file or the person wrote. */
export function storable(text: string, most = Infinity): string {
  return wellFormed(plainText(text).slice(0, most));
}
