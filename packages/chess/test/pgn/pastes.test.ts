import { readFen } from '@chessdrills/chess';
import { movetextOf, read, readGame, summarise } from './read';

const outcome = async (text) => summarise(await read(text));

describe.each([' ', '  ', '\t', '\n', '\u00a0', '\u00ad'])('an N parted from its square by %j', (gap) => {
  test('is the knight where no pawn could go', async () => {
    expect(movetextOf((await readGame(`1. e4 e5 2. f3 d6 3. N${gap}e2 *`)).game)).toBe('1. e4 e5 2. f3 d6 3. Ne2 *');
  });

  test('never becomes a pawn move where the knight could go', async () => {
    expect(await outcome(`1. e4 e5 2. N${gap}f3 Nc6 1-0`)).toEqual([expect.stringContaining('ambiguous')]);
  });
});

test.each([
  '1. e4 e5 2. **Nf3** Nc6 3. Bb5',
  '1. e4 e5 **2. Nf3** Nc6 3. Bb5',
  '1\\. e4 e5 2\\. Nf3 Nc6 3\\. Bb5',
  '1. e4 e5 2. ♘\u00a0f3 Nc6 3. Bb5',
  '[pgn]1. e4 e5 2. Nf3 Nc6 3. Bb5[/pgn]\nWhat should I play?',
])('the forum post %j is read whole', async (text) => {
  expect(await outcome(text)).toEqual(['e4 e5 Nf3 Nc6 Bb5 *']);
});

test('moves in the words after a result are not dropped unreported', async () => {
  const { warnings } = await readGame('1. e4 e5 1-0 because of 2. Qh5');
  expect(warnings).toMatchObject([{ reason: expect.stringContaining('because of') }]);
});

test.each(['', 'FEN: ', '[Event "Odds"]\n'])('a FEN after %j sets up the moves below it', async (before) => {
  const fen = 'rnbqkbnr/pppp1ppp/8/8/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1';
  const records = await read(`${before}${fen}\n\n1. Qe2+ Qe7 *\n\n1. e4 *`);
  expect(summarise(records)).toEqual(['Qe2+ Qe7 *', 'e4 *']);
  expect(records[0].game.startFen).toBe(fen);
});

test.each([
  ['[2.f4 exf4; 2.Nc3 Nf6]', '( 2. f4 exf4 ) ( 2. Nc3 Nf6 )'],
  ['(2.f4 ; 2.Nc3 (the Vienna) is quieter\n)', '( 2. f4 { 2.Nc3 (the Vienna) is quieter } )'],
])('the semicolon in %j parts variations only where it can be no comment', async (written, expected) => {
  const { game } = await readGame(`1.e4 e5 2.Nf3 ${written} 2...Nc6 *`);
  expect(movetextOf(game)).toBe(`1. e4 e5 2. Nf3 ${expected} 2... Nc6 *`);
});

const FEN = '4k3/8/8/8/8/8/8/4K2R b K - 0 1';
test.each([`[FEN "${FEN}"]`, `FEN: ${FEN}`, `"${FEN}"`, FEN.replace('-', '–'), FEN.replace('0 1', 'bm Ke7; id "a";')])(
  '%s is a position',
  (pasted) => {
    expect(readFen(pasted).position.toSetup()).toEqual(readFen(FEN).position.toSetup());
  },
);
