import { readRepertoire, requireSafeReplacement } from '../src';

const RUY = '1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 *';
const FRENCH = '1. e4 (1. d4 f5) e6 2. d4 d5 *';
const tagged = (colour, moves) => `[Orientation "${colour}"]\n\n${moves}`;
const read = (text, colour) => readRepertoire(new TextEncoder().encode(text), { colour });

/** What each answer to "may most moves be lost?" leads to: no, none given, and yes. */
async function outcomes(old, file) {
  const [{ book }, replacement] = [await old, await file];
  return [false, undefined, true].map((mayLoseMost) => {
    try {
      requireSafeReplacement(book, replacement, mayLoseMost);
      return 'replaced';
    } catch (error) {
      return error.reason;
    }
  });
}

const ALWAYS = ['replaced', 'replaced', 'replaced'];
const ASKED = ['MOST_MOVES_LOST', 'replaced', 'replaced'];

test.each([
  ['is an edit whose lines end with Black’s moves', '1. e4 e5 (1... c5 2. c3 d5) 2. Nf3 Nc6 3. Bc4 Bc5 *', ALWAYS],
  ['is an edit that is shown from the wrong side', tagged('black', RUY.replace('Bb5', 'Bc4')), ALWAYS],
  ['has other lines for White', '1. d4 d5 (1... Nf6 2. c4) 2. c4 *', ASKED],
  ['has Black’s model games, with no tags', '1. d4 f5 2. c4 Nf6 0-1\n\n1. d4 f5 2. g3 Nf6 3. Bg2 0-1', ASKED],
  ['is only shaped for Black', FRENCH, ASKED],
  ['is only tagged for Black', tagged('black', '1. d4 f5 2. c4 *'), ASKED],
  ['is tagged and shaped for Black', tagged('black', FRENCH), ['MOST_MOVES_LOST', 'OTHER_COLOUR', 'replaced']],
])('a repertoire for White, and a file that %s', async (_, pgn, expected) => {
  expect(await outcomes(read(RUY, 'white'), read(pgn, 'white'))).toEqual(expected);
});

test('a study for Black that is shown from White’s side takes its own file, and a longer one', async () => {
  const study = tagged('white', '1. e4 c6 2. d4 (2. Nc3 d5 3. Nf3) d5 3. e5 *');
  for (const pgn of [study, study.replace('3. e5', '3. e5 Bf5 4. Nf3')]) {
    expect(await outcomes(read(study, 'black'), read(pgn, 'black'))).toEqual(ALWAYS);
  }
});

test('the colour changes only with the same lines', async () => {
  expect(await outcomes(read(RUY, 'white'), read(RUY, 'black'))).toEqual(ALWAYS);
  expect(await outcomes(read(RUY, 'white'), read(FRENCH, 'black'))).toEqual(Array(3).fill('OTHER_COLOUR'));
});
