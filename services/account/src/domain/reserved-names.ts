import unhomoglyph from 'unhomoglyph';

/** Words by which a player could pass for the site or its staff. */
const TITLES = [
  'admin',
  'administrator',
  'administration',
  'sysadmin',
  'operator',
  'moderator',
  'mod',
  'owner',
  'root',
  'staff',
  'support',
  'helpdesk',
  'system',
  'official',
  'security',
  'billing',
  'webmaster',
  'chess drills',
  'deleted account',
];
/** Harmless alone, and no disguise beside a title: "The Site Admin". */
const FILLERS = ['the', 'a', 'site', 'team', 'real'];

/** Digits and signs that stand in for letters. Unicode counts I, l and 1 as alike, so i joins them. */
const STAND_INS: Record<string, string> = { i: 'l', '!': 'l', 3: 'e', 4: 'a', '@': 'a', 5: 's', $: 's', 7: 't' };

/** What a name looks like, by Unicode's table of confusable characters, without case, accents or punctuation. */
function skeleton(name: string): string {
  return unhomoglyph(unhomoglyph(name.normalize('NFKD')).toLowerCase())
    .replace(/./gu, (char) => STAND_INS[char] ?? char)
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const anyOf = (words: string[]) => `(?:${words.map(skeleton).join('|')})`;
const RESERVED = new RegExp(`^${anyOf(FILLERS)}*(?:${anyOf(TITLES)}${anyOf(FILLERS)}*)+$`, 'u');

/** Only a name that is nothing but a title is reserved, so "Badminton" and "Smooth Operator" are free. */
export function isReservedName(name: string): boolean {
  const undecorated = name.replace(/^\P{L}+|\P{L}+$/gu, '');
  const unnumbered = name.replace(/[\p{N}\p{P}\s]+$/u, '');
  return [name, undecorated, unnumbered].some((form) => RESERVED.test(skeleton(form)));
}
