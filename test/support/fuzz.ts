// Real input, damaged at random. A reader may refuse it, but only in its own words, and what it accepts must be usable.
// `npm run fuzz` gives each reader more time, and a new seed.
import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

const fuzzing =
  (usualRuns) =>
  (name, ...property) => {
    const runs = seconds
      ? { numRuns: 1e9, interruptAfterTimeLimit: 1_000 * seconds }
      : { numRuns: usualRuns, seed: 10 };
    test(name, () => fc.assert(fc.asyncProperty(...property), runs), 60_000 + 2_000 * seconds);
  };

export const fuzz = fuzzing(300);
export const slowFuzz = fuzzing(30);

const TOKENS = [
  ...'(){}[]"\\;%$\n\r\0/ -=+#xKkQqPp18',
  '--',
  'O-O',
  '1-0',
  '[FEN "',
  '[Variant "',
  '\uFEFF',
  '♞',
  '$999',
  '9'.repeat(30),
];

const splice = fc.tuple(
  fc.nat(),
  fc.nat(6),
  fc.oneof(
    fc.constantFrom(...TOKENS).map((token) => strToU8(token)),
    fc.uint8Array({ maxLength: 4 }),
  ),
);

export const damaged = (originals) =>
  fc.tuple(fc.constantFrom(...originals), fc.array(splice, { maxLength: 4 })).map(([original, splices]) =>
    splices.reduce((bytes, [place, cut, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }, original),
  );

export const damagedText = (texts) => damaged(texts.map((text) => strToU8(text))).map((bytes) => strFromU8(bytes));

const jsonValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(undefined, -1, 0.5, 1e300, '', '\0', '\ud800'),
);

/** The text of one of the values, with some of what it holds replaced or left out. Damaged bytes would seldom parse. */
export const damagedJson = (originals) =>
  fc
    .tuple(fc.constantFrom(...originals), fc.array(fc.tuple(fc.nat(), jsonValue), { minLength: 1, maxLength: 3 }))
    .map(([original, changes]) => {
      let [count, seen] = [0, 0];
      JSON.stringify(original, (_key, value) => (count++, value));
      const changed = new Map(changes.map(([place, value]) => [1 + (place % (count - 1)), value]));
      return JSON.stringify(original, (_key, value) => (changed.has(seen++) ? changed.get(seen - 1) : value));
    });

/** Rethrows any error but the reader's own, which must have a message. */
export const refusedAs =
  (...kinds) =>
  (error) => {
    if (!kinds.some((kind) => error instanceof kind)) throw error;
    expect(error.message).toMatch(/\w+ \w+/);
  };
