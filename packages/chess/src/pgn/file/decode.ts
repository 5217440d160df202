import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { ensureString } from 'ensure-string';
import { PgnFileError } from '../file-error';
import { excerpt } from '../plain-text';

// ensure-string uses the global, and Node 20's reads Windows-1252 as Latin-1. In a browser this import is the global.
globalThis.TextDecoder = TextDecoder;

export function decodeText(bytes: Uint8Array | ArrayBuffer, encoding?: string): string {
  return ensureString(bytes, { encoding });
}

/**
 * The standard name of an encoding that a user gave, such as `windows-1251` for `CP1251`.
 *
 * @throws PgnFileError
 */
export function encodingNamed(label: string): string {
  const name = normalizeEncoding(label);
  if (name && name !== 'replacement') return name;
  throw new PgnFileError(`${excerpt(label)} is not a known encoding: name one such as windows-1250 or windows-1251`);
}
