import { listed, SIDES, type Motif } from '@chessdrills/chess';
import type { Idea } from '../drills/count/question';
import { PLACEHOLDER, type Explanation, type Format, type Sentences, type Slot } from './explanation';

/** As in "Train …". */
export const IDEA_NOUNS: Record<Idea, string> = {
  direct: 'direct attackers',
  xray: 'x-rays',
  pin: 'pins',
  check: 'checks',
  skewer: 'skewers',
  discovery: 'discovered checks',
  releasedPin: 'released pins',
  behindKing: 'pieces behind their king',
};

/** As in "Look out for …". */
export const MOTIF_NOUNS: Record<Motif, string> = {
  hanging: 'hanging pieces',
  miscount: 'losing exchanges',
  fork: 'forks',
  pin: 'pins',
  skewer: 'skewers',
  discovery: 'discovered attacks',
  trapped: 'trapped pieces',
  overload: 'overloaded defenders',
  mate: 'mates',
  promotion: 'promotions',
  missed: 'missed wins',
};

const NUMBERS = ['a', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

type Write = (slots: Slot[]) => string;

function each(write: (slot: Slot) => unknown, join: (words: string[]) => string = listed): Write {
  return (slots) => join(slots.map((slot) => String(write(slot))));
}

const or = (words: string[]) => listed(words, 'or');
const spaced = (words: string[]) => words.join(' ');
const dashed = (words: string[]) => words.join('–');
const pieces = each(({ role, square }) => `the ${role} on ${square}`);

/** Such as "a rook and two pawns". */
function material(slots: Slot[]): string {
  const taken = new Map<Slot['role'], number>();
  for (const { role } of slots) taken.set(role, (taken.get(role) ?? 0) + 1);
  return listed([...taken].map(([role, n]) => `${NUMBERS[n - 1] ?? n} ${role}${n > 1 ? 's' : ''}`));
}

const FORMATS: Record<Format, Write> = {
  piece: pieces,
  pieces,
  material,
  square: each(({ square }) => square),
  squares: each(({ square }) => square),
  anySquare: each(({ square }) => square, or),
  move: each(({ move }) => move),
  line: each(({ move }) => move, spaced),
  anyMove: each(({ move }) => move, or),
  number: each(({ number }) => number),
  times: each(({ number }) => (number === 1 ? 'once' : number === 2 ? 'twice' : `${number} times`)),
  percent: each(({ number }) => `${number}%`),
  counts: each(({ number }) => number, dashed),
  side: each(({ color }) => color && SIDES[color]),
  role: each(({ role }) => role),
  roles: each(({ role }) => `${role}s`),
  idea: each(({ term }) => IDEA_NOUNS[term as Idea]),
  motif: each(({ term }) => MOTIF_NOUNS[term as Motif]),
};

function sentenceFor(template: string, slots: Slot[]): string {
  const text = template.replace(PLACEHOLDER, (_, name: string, format: string = name) => {
    const named = slots.filter((slot) => slot.name === name);
    const [one = '', more] = format.split('|');
    if (more === undefined) return FORMATS[format as Format](named);
    return named.length > 1 ? more : one;
  });
  // A square or a move that opens a sentence keeps its case.
  return text.replace(/^the /, 'The ');
}

/** The only place where explanations become English. */
export function inEnglish<Code extends string>(
  sentences: Sentences<NoInfer<Code>>,
  explanations: Explanation<Code>[],
): string {
  return explanations.map(({ code, slots }) => sentenceFor(sentences[code], slots)).join(' ');
}
