import { readRepertoire, requireSameColour } from '../src/setting';

const RUY = '1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 *';
const tagged = (colour, moves) => `[Orientation "${colour}"]\n\n${moves}`;

async function replace(pgn, colour) {
  const read = (text, as) => readRepertoire(new TextEncoder().encode(text), { colour: as });
  requireSameColour((await read(RUY, 'white')).book, await read(pgn, colour));
}

test.each([
  ['is said to be for Black', '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *', 'black'],
  ['is tagged for Black', tagged('black', '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *'), 'white'],
  ['is tagged for Black, and ends with moves of White’s', tagged('black', '1. d4 f5 2. c4 *'), 'white'],
  ['has no tags, and other lines that are for Black', '1. e4 (1. d4 f5) e6 2. d4 d5 *', 'white'],
])('a file that %s does not replace a repertoire for White', async (_, pgn, colour) => {
  await expect(replace(pgn, colour)).rejects.toMatchObject({ reason: 'OTHER_COLOUR' });
});

test.each([
  ['has other lines for White', '1. d4 d5 (1... Nf6 2. c4) 2. c4 *', 'white'],
  ['is an edit whose lines end with moves of Black’s', '1. e4 e5 (1... c5 2. c3 d5) 2. Nf3 Nc6 3. Bc4 Bc5 *', 'white'],
  ['is an edit that is shown from the wrong side', tagged('black', RUY.replace('Bb5', 'Bc4')), 'white'],
  ['has the same lines, with the colour corrected', RUY, 'black'],
])('a file that %s replaces it', async (_, pgn, colour) => {
  await expect(replace(pgn, colour)).resolves.toBeUndefined();
});
