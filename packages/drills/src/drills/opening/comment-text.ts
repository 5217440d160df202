import { REPERTOIRE_LIMITS } from './limits';

/** Commands such as `[%cal Ge2e4]`, ChessBase's diagram sign, and Chessable's links to positions. */
const FOR_PROGRAMS = /\[%[^[\]]*\]|\[#\]|@@StartFEN@@[^@]*@@EndFEN@@/g;
const CHESSABLE_MARKER = /@@\w+@@/g;
const BRACKETS: Record<string, string> = {
  '@@StartBracket@@': '(',
  '@@EndBracket@@': ')',
  '@@StartSquare@@': '[',
  '@@EndSquare@@': ']',
};
/** ChessBase's font keeps its signs among the private characters, which no other font can draw. */
const CHESSBASE_SIGN = /[\ue000-\ue0ff]/g;
const PIECES: Record<string, string> = { '\ue024': 'K', '\ue025': 'Q', '\ue026': 'R', '\ue027': 'B', '\ue028': 'N' };

function readable(comment: string): string {
  return comment
    .replace(FOR_PROGRAMS, ' ')
    .replace(CHESSABLE_MARKER, (marker) => BRACKETS[marker] ?? ' ')
    .replace(CHESSBASE_SIGN, (sign) => PIECES[sign] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Adds comments as a player should see them. Chapters repeat their first moves, often with the same comments. */
export function withComments(kept: string | undefined, written: string[]): string | undefined {
  const most = REPERTOIRE_LIMITS.commentCharacters;
  let all = kept ?? '';
  for (const text of written.map(readable)) {
    if (all.length < most && !all.includes(text)) all = all ? `${all} ${text}` : text;
  }
  return all.length > most ? `${all.slice(0, most - 1)}…` : all || undefined;
}
