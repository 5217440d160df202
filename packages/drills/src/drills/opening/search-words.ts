/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };

/** The words of a name, as a search compares them: without case, accents or punctuation. Libraries store them. */
export function searchWords(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
  // The openings' names have the American spellings.
  return (folded.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.replace(/^defence$/, 'defense').replace(/^centre$/, 'center'),
  );
}
