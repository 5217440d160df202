import { PgnFileError } from '../file-error';
import { hasSignature } from './bytes';

const UNPACK = 'unpack it first';
const SAVE = 'save the games as plain text';

const FORMATS: [signature: string, name: string, advice: string, offset?: number][] = [
  ['%PDF-', 'a PDF document', SAVE],
  ['{\\rtf', 'a rich text document', SAVE],
  ['\xd0\xcf\x11\xe0', 'an Office document', SAVE],
  ['\x89PNG', 'a picture', SAVE],
  ['\xff\xd8\xff', 'a picture', SAVE],
  ['7z\xbc\xaf', 'a 7-Zip archive', UNPACK],
  ['Rar!\x1a', 'a RAR archive', UNPACK],
  ['BZh', 'a bzip2 archive', UNPACK],
  ['\xfd7zXZ', 'an xz archive', UNPACK],
  ['ustar', 'a tar archive', UNPACK, 257],
  ['PK\x03\x04', 'an archive within an archive', UNPACK],
  ['\x28\xb5\x2f\xfd', 'an archive within an archive', UNPACK],
  ['\x1f\x8b', 'an archive within an archive', UNPACK],
];

// A few stray control characters are common in old libraries.
const BINARY_SHARE = 0.05;
const BINARY_COUNT = 8;

/** Names what a file is, from its first bytes and their text, when it is plainly not PGN. */
export function refuseOtherFormats(opening: Uint8Array, text: string): void {
  for (const [signature, name, advice, offset] of FORMATS) {
    if (hasSignature(opening, signature, offset)) throw new PgnFileError(`The file is ${name}, not PGN: ${advice}`);
  }
  const controls = text.replace(/\0+$/, '').match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  if (controls > Math.max(BINARY_COUNT, text.length * BINARY_SHARE)) {
    throw new PgnFileError('The file is binary data, not PGN: export the games as PGN in UTF-8');
  }
}
