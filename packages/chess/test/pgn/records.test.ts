import { duplicateKey } from '@chessdrills/chess/pgn';
import { read, readGame, summarise } from './read';

describe('finding the games', () => {
  const two = ['e4 e5 1-0', 'd4 d5 0-1'];
  test.each([
    ['on one line', '[White "A"] 1. e4 e5 1-0 [White "B"] 1. d4 d5 0-1', two],
    ['without tags', '1. e4 e5 1-0 1. d4 d5 0-1', two],
    ['without tags or results', '1. e4 e5\n\n1. d4 d5', ['e4 e5 *', 'd4 d5 *']],
    ['one to a row', '1. e4 e5 2. Nf3\n1.e4 c5\n1. d4\n1 c4 e5', ['e4 e5 Nf3 *', 'e4 c5 *', 'd4 *', 'c4 e5 *']],
    [
      'in rows with names or bullets',
      'Open game: 1. e4 e5\nSicilian: 1. e4 c5\n- 1. d4',
      ['e4 e5 *', 'e4 c5 *', 'd4 *'],
    ],
    ["but not at Black's first move", '1. e4\n1. e5\n2. Nf3\n\n1. d4\n1... d5', ['e4 e5 Nf3 *', 'd4 d5 *']],
    ['among titles', '1. Round one\n1. e4 e5 1-0 (time)\n-----\nd4 openings\n1. d4 d5 0-1\nSent from my phone', two],
    ['under a heading that is a move', 'e4\n[White "A"]\n1. e4 e5 1-0', ['e4 e5 1-0']],
    ['inside a sentence', 'We played 1. e4 e5 2. Nf3 1-0', ['e4 e5 Nf3 1-0']],
    ['in a web page', '<pre>[White "A"]\n1. e4 e5 1-0</pre>', ['e4 e5 1-0']],
    ['in a quoted mail', '> [White "A"]\n>\n> 1. e4\n> e5 1-0', ['e4 e5 1-0']],
    ['with a line of prose below the tags', '[White "A"]\nNotes by B\n1. e4 e5 1-0', ['e4 e5 1-0']],
    ['with prose in place of a result', '[White "A"]\n1. e4\n\nGame 2\n[White "B"]\n1. d4', ['e4 *', 'd4 *']],
    ['with an escaped line', '[White "A"]\n1. e4\n% 1... c5\ne5 1-0', ['e4 e5 1-0']],
    ['with a repeated tag', '[Annotator "A"]\n[Annotator "B"]\n1. e4 e5 1-0', ['e4 e5 1-0']],
    ['with tags quoted in a comment', '1. e4 {see\n[White "A"]\n\n1. d4 0-1} e5 1-0', ['e4 e5 1-0']],
    ['of positions alone', '[FEN "k7/8/8/8/8/8/8/K7 w"]\n[FEN "k7/8/8/8/8/8/8/K7 b"]', ['*', '*']],
    [
      'after tags with no moves',
      '[Event "A"]\n[White "A"]\n\n[Event "B"]\n1. d4 d5 0-1',
      ['line 1: The record has neither moves nor a FEN', 'd4 d5 0-1'],
    ],
    [
      'after an unclosed comment',
      '[Event "A"]\n1. e4 {oops e5 1-0\n\n[Event "B"]\n1. d4 {fine} d5 0-1',
      ['line 2: A comment is never closed', 'd4 d5 0-1'],
    ],
    [
      'after two unclosed comments, with no brace to follow',
      '[Event "A"]\n1. e4 {oops\n\n[Event "B"]\n1. c4 {again\n\n[Event "C"]\n1. d4 d5 0-1\n\n[Event "D"]\n1. d5',
      [
        'line 2: A comment is never closed',
        'line 5: A comment is never closed',
        'd4 d5 0-1',
        expect.stringMatching(/^line 11: 1. d5/),
      ],
    ],
    [
      'before an unclosed comment',
      '1. e4 e5 1-0\n{ oops\n1. d4 d5 0-1',
      ['e4 e5 1-0', 'line 2: A comment is never closed'],
    ],
    [
      'after an unclosed variation',
      '[Event "A"]\n1. e4 (1. c4 1-0\n[Event "B"]\n1. d4 d5 0-1',
      ['line 2: A variation is never closed, so the main line is unknown', 'd4 d5 0-1'],
    ],
    [
      'but not across prose',
      '1. e4 e5\n\nand later\n2. Nf3 *',
      ['line 3: "and later" is neither a move nor a comment'],
    ],
    ['but not from halfway', 'Moves: e4 e5\nNf3 Nc6', ['line 2: The moves seem to begin in the text above']],
  ])('%s', async (_, pgn, expected) => {
    expect(summarise(await read(pgn))).toEqual(expected);
  });

  test.each(['\n', '\r\n', '\r'])('records and lines are counted with %j as the line end', async (end) => {
    const pgn = '[Event "First of all"]\n\n1. e4 *\n\n\n[Event "B"]\n\n1. e4\ne4 *\n\n[Event "C"]\n1. d4 *';
    const records = await read(pgn.replaceAll('\n', end));
    expect(records.map(({ kind, record, line }) => `${kind} ${record} at ${line}`)).toEqual([
      'game 1 at 1',
      'skipped 2 at 9',
      'game 3 at 11',
    ]);
  });
});

describe('lists of positions', () => {
  const BOARD = '4k3/8/8/8/8/8/4P3/4K3';

  test.each([
    [`${BOARD} w - - 3 9`, 'w - - 3 9', undefined, []],
    [`${BOARD} w - - 3 9 `, 'w - - 3 9', undefined, []],
    [`${BOARD} w - - id\u00a0"a";`, 'w - - 0 1', 'a', []],
    [`${BOARD} b`, 'b - - 0 1', undefined, []],
    [`12. ${BOARD} w - - 0 1 ; Key squares`, 'w - - 0 1', undefined, ['Key squares']],
    [`"${BOARD} w - - 0 1",Key squares`, 'w - - 0 1', undefined, ['Key squares']],
    [`${BOARD} w - - bm Kd2 Kf2; id "club; 1"; hmvc 3; fmvn 9;`, 'w - - 3 9', 'club; 1', ['bm Kd2 Kf2;']],
  ])('%s', async (line, fields, name, comments) => {
    const games = (await read(`My positions\n${line}\n${line}\n[Event "B"]\n1. e4 *`)).map(({ game }) => game);
    const position = [`${BOARD} ${fields}`, name, comments];
    expect(games.map((game) => [game.startFen, game.tags.get('Event'), game.comments]).slice(0, -1)).toEqual([
      position,
      position,
    ]);
  });

  test('each takes the moves below or beside it, and a mistyped one is named', async () => {
    const text = `${BOARD} w\n1. e4\n${BOARD} b - - 0 1 1... Kd7\n4k3/8/8/8/8/4P3/4K3 w - - 0 1\n${BOARD} x - - 0 1`;
    const unreadable = (line) => expect.stringMatching(`^line ${line}: The FEN .* cannot be read`);
    expect(summarise(await read(text))).toEqual(['e4 *', 'Kd7 *', unreadable(4), unreadable(5)]);
  });

  test('one in the middle of a game does not cut it short', async () => {
    expect(await read(`[Result "1-0"]\n1. e4 e5\n${BOARD} w - - 0 2\n2. Kd2 1-0`)).toMatchObject([{ kind: 'skipped' }]);
  });

  test.each(['1... Ra4', '1. ... Ra4', '1…Ra4'])("%s is not taken for White's move", async (moves) => {
    const records = await read(`[FEN "r5k1/8/8/8/8/8/8/R5K1 w"] ${moves} *`);
    expect(records).toMatchObject([{ reason: expect.stringContaining('the FEN has White to move') }]);
  });
});

test.each(['2. D h4', '2. D-h4', '2. D:h4'])('the queen in %s is no diagram sign', async (move) => {
  expect(await read(`1. e4 e5 ${move} *`)).toMatchObject([{ reason: expect.stringContaining('another language') }]);
});

describe('tags', () => {
  test.each([
    ['[Event "The \\"Big\\" Open \\\\ B"]', 'The "Big" Open \\ B'],
    ['[Event "The "Big" Open"]', 'The "Big" Open'],
    ['[Event "ICS\\blitz"]', 'ICS\\blitz'],
    ['[Event "C:\\games\\"]', 'C:\\games\\'],
    ['[Event "Open [B] {1}; (x)"]', 'Open [B] {1}; (x)'],
    ['[ Event   "Open" ]', 'Open'],
    ['[Event"Open"]', 'Open'],
    ['[event: "Open"]', 'Open'],
    ['[Event “Open”]', 'Open'],
    ["[Event 'King's Open']", "King's Open"],
    ['[Event Club Open]', 'Club Open'],
    ['[Event "Open]', 'Open'],
    ['"[Event ""Open, B""]"', 'Open, B'],
    ['[Event "Open"', 'Open'],
    ['[Event "Open', 'Open'],
    ['[Event "Club\nOpen"]', 'Club Open'],
    ['[Event "Open] [Site "Here"]', 'Open'],
    ['[Event "\x1b[2JOpen\u202e"]', '[2JOpen'],
  ])('%j', async (tag, event) => {
    const { game } = await readGame(`${tag}\n[White "A"]\n\n1. e4 *`);
    expect([game.tags.get('Event'), game.tags.get('White'), game.moves]).toEqual([event, 'A', ['e4']]);
  });
});

describe('results', () => {
  const spellings = {
    '1-0': ['1–0', '1:0', '1 - 0', '1-O', '1--0'],
    '0-1': ['0—1', '0:1', 'O-1'],
    '1/2-1/2': ['½-½', '½–½', '1/2', '½', '0.5-0.5', '1/2 - 1/2', '½:½', '=-='],
  };
  test.each(Object.entries(spellings).flatMap(([result, texts]) => texts.map((text) => [text, result])))(
    '%s is %s',
    async (text, result) => {
      expect(summarise(await read(`1. e4 e5 ${text}`))).toEqual([`e4 e5 ${result}`]);
      expect(summarise(await read(`[Result "${text}"] 1. e4 e5`))).toEqual([`e4 e5 ${result}`]);
    },
  );

  test.each([
    ['[Result "*"] 1. e4 1-0', '1-0', true, []],
    ['[Result "0-1"] 1. f3 e5 2. g4 Qh4#', '0-1', true, []],
    ['[Result "1-0"] 1. e4 e5', '1-0', true, ['No result closes the moves, so some may be missing']],
    ['1. e4 e5; 2. Nf3 Nc6; 1-0', '*', true, ['No result closes the moves, so some may be missing']],
    ['1. e4 e5\n\nand so on\n1-0', '1-0', true, ['"and so on" is neither a move nor a comment']],
    ['1. e4 e5 3. Nf3 1-0', '1-0', true, ['Move 2 is numbered 3']],
    ['[Result "1-0"] 1. e4 0-1', '1-0', false, ['The Result tag says 1-0, but the moves close with 0-1']],
    ['1. f3 e5 2. g4 Qh4# 1/2-1/2', '1/2-1/2', false, ['The result is 1/2-1/2, but White is checkmated']],
    ['[FEN "k7/8/8/1Q6/8/8/8/K7 w"] 1. Qb6 1-0', '1-0', false, ['The result is 1-0, but it is stalemate']],
  ])('%s', async (pgn, result, resultIsConsistent, reasons) => {
    const { game, warnings } = await readGame(pgn);
    expect(game).toMatchObject({ result, resultIsConsistent });
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
  });
});

describe('duplicateKey', () => {
  const keyOf = async (white, date, moves) =>
    duplicateKey((await readGame(`[White "${white}"] [Date "${date}"] ${moves}`)).game);

  test.each([
    ['RETI R', '1924-3-22', '1. g1f3 {!} d5 (1... e5) 1-0', true],
    ['Réti, S.', '1924.03.22', '1. Nf3 d5 *', false],
    ['Réti, R.', '1924.03.23', '1. Nf3 d5 *', false],
    ['Réti, R.', '1924.03.22', '1. Nf3 d6 *', false],
  ])('%s, %s, %s', async (white, date, moves, isSame) => {
    expect((await keyOf(white, date, moves)) === (await keyOf('Réti, R.', '1924.03.22', '1. Nf3 d5 *'))).toBe(isSame);
  });
});
