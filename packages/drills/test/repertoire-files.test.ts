import { readFileSync } from 'node:fs';
import { cardsIn, comments } from '../src';
import { readRepertoire } from '../src/drills/opening/read-repertoire';

const bytes = (text) => new TextEncoder().encode(text);
const read = (pgn, options = {}) => readRepertoire(bytes(pgn), { colour: 'white', ...options });
const sample = (name) => readFileSync(new URL(`repertoires/repertoire-${name}.pgn`, import.meta.url), 'utf8');

/** The prepared moves of each card, nearest the start first. */
function prepared({ book }) {
  const cards = new Set(cardsIn(book));
  return book.positions.filter(({ key }) => cards.has(key)).map(({ moves }) => moves.map(({ san }) => san).join('|'));
}

describe('signs on the player’s moves', () => {
  test.each([
    ['a gambit that is the main line', '1. e4 e5 2. f4?! (2. Nf3) exf4 3. Nf3 *', ['e4', 'f4|Nf3', 'Nf3']],
    ['a gambit in a chapter of its own', '1. e4 e5 2. Nf3 * 1. e4 e5 2. f4?! exf4 3. Bc4 *', ['e4', 'Nf3|f4', 'Bc4']],
    [
      'what another chapter teaches',
      '1. e4 e5 2. Nf3 (2. f4?! d5 3. a3) * 1. e4 e5 2. f4 exf4 3. Bc4 *',
      ['e4', 'Nf3|f4', 'Bc4'],
    ],
    ['a line that a model game calls a mistake', sample('mistake-in-one-chapter'), ['e4', 'Nf3', 'Bc4', 'Ng5', 'exd5']],
    ['the move beside a worse one', sample('worse-is-sign'), ['e4', 'Nf3', 'Bb5']],
  ])('leave %s', async (_, pgn, expected) => {
    expect(prepared(await read(pgn))).toEqual(expected);
  });

  test('are reported with what they cost, the dearest first', async () => {
    const pgn = `[Event "A"] 1. e4 (1. d4?) e5 2. Nf3 (2. f4?! exf4 (2... d5 3. exd5) 3. Nf3 g5 4. h4) * [Event "B"] 1. d4 *`;
    expect((await read(pgn)).cuts).toEqual([
      { chapter: 'A', move: '2. f4?!', after: '1... e5', following: 3, isTaughtElsewhere: false },
      { chapter: 'A', move: '1. d4?', after: '', following: 0, isTaughtElsewhere: true },
    ]);
  });
});

describe('chapters for the other colour', () => {
  test.each([
    ['mixed-colours', 'white', ['e4', 'Nf3'], 'Chapter 2 is left out: “As Black” is for Black'],
    ['mixed-colours', 'black', ['Nf6', 'e6'], 'Chapter 1 is left out: “As White” is for White'],
    ['mixed-colours-positions', 'white', ['Ra8#'], 'Chapter 2 is left out: “Black mates” is for Black'],
  ])('in %s, as %s, are named', async (name, colour, moves, reason) => {
    const file = await read(sample(name), { colour });
    expect(prepared(file)).toEqual(moves);
    expect(file).toMatchObject({ faults: [{ reason }], otherColourChapters: 1 });
    expect((await read(file.pgn, { colour, isOurs: true })).book).toEqual(file.book);
  });

  test('are named without tags too, if the player has no move in them', async () => {
    const { faults, book } = await read(sample('mixed-colours-positions').replace(/\[Orientation.*/g, ''));
    expect(faults).toMatchObject([{ reason: 'Chapter 2 asks nothing: “Black mates” has no move for White' }]);
    expect(book.chapters).toEqual(['White mates']);
  });

  test('are kept in a study that was never turned round, and in a repertoire that was stored with them', async () => {
    const unturned = await read('[Orientation "white"] 1. e4 c5 *', { colour: 'black' });
    expect(prepared(unturned)).toEqual(['c5']);
    expect(prepared(await read(sample('mixed-colours'), { isOurs: true }))).toHaveLength(3);
  });
});

describe('a course', () => {
  test('names its chapters in the White tag', async () => {
    const { book, title } = await read(sample('chessable-course'), { colour: 'black' });
    expect([title, book.chapters]).toEqual(['My Course', ['1) Exchange', '2) Advance']]);
  });

  test('has comments without their markers', async () => {
    const { book } = await read(sample('comment-markers'));
    const shown = book.positions.flatMap(({ moves }) => moves.flatMap(({ comment }) => comment ?? []));
    expect(shown).toEqual(['Centre.', 'Then (see chapter 2)', 'Plan Nc3 and Ba4']);
  });

  test.each([
    [sample('null-anchor'), ['e4', 'Nf3', 'Nf3', 'exd5', 'd4']],
    ['1. e4 d6 2. Bb5+ Z0 (2... c6 3. Ba4) *', ['e4', 'Bb5+', 'Ba4']],
    ['1. e4 -- (1... e5 2. Nf3) 2. Ke3 *', ['e4', 'Nf3']],
  ])('hangs replies on a null move (%#)', async (pgn, expected) => {
    const file = await read(pgn);
    expect(prepared(file)).toEqual(expected);
    expect((await read(file.pgn)).book).toEqual(file.book);
  });
});

test.each(['\n', '\n\n', '\r\n'])('pasted lines parted by %j are separate', async (gap) => {
  const file = await read(['1. e4 e5 2. Nf3', '1. e4 c5 2. c3', '1. e4', '1. e4 e6 2. d4'].join(gap));
  expect([prepared(file), file.faults]).toEqual([['e4', 'Nf3', 'c3', 'd4'], []]);
});

test('a comment on a reply that ends a line comes with the move before it', async () => {
  const { book } = await read('1. e4 e5 {Goes on.} (1... c5 {Equal.}) (1... e6) 2. Nf3 *');
  const question = { startFen: book.starts[0].fen, moves: [], prepared: ['e4'], repertoire: 'r' };
  for (const given of ['e4', 'a3']) {
    expect(comments([{ id: 'r', book }], question, given).finalComments).toEqual([{ reply: 'c5', comment: 'Equal.' }]);
  }
});
