import { fromFen, read, readGame, summarise } from './read';

const movesOf = async (pgn) => (await readGame(pgn)).game.moves.join(' ');

describe('spellings of a game', () => {
  test.each([
    '1.e4 d5 2.exd5 Qxd5 3.Nc3 Qe5+',
    '1 e4 d5 2 exd5 Qxd5 3 Nc3 Qe5',
    'e4 d5 exd5 Qxd5 Nc3 Qe5+',
    '\x1b[1;32m1. e4 d5 2. exd5 Qxd5\x1b[0m 3. Nc3 Qe5+',
    'e4\nd5\nexd5\nQxd5\nNc3 Qe5+',
    '1) e4 d5 2) exd5 Qxd5 3) Nc3 Qe5†',
    '1. e4, d5, 2. exd5, Qxd5, 3. Nc3, Qe5ch.',
    '1. e4 - d5 2. exd5 - Qxd5 3. Nc3 - Qe5 check',
    '1. e4 1... d5 2. exd5 2. ... Qxd5 3. Nc3 3…Qe5+',
    '1. e2-e4 d7–d5 2. e4xd5 Qd8xd5 3. Nb1-c3 Qd5-e5+',
    'e2e4 d7d5 e4d5 d8d5 b1c3 d5e5',
    '1. E2-E4 D5 2. EXD5 QXD5 3. NC3 QE5+',
    '1. e4 d5 2. ed qd5 3. nc3 qe5',
    '1. e4 d5 2. ed5 Q:d5 3. Nbc3 Qde5',
    '1. e4 d5 2. e×d5 Qd5: 3. Nc3 Q-e5',
    '1. Pe4 Pd5 2. Pexd5 Q x d5 3. Nc3 Q e5',
    '1. ♙e4 ♟d5 2. exd5 ♛xd5 3. ♘ c3 ♕\ufe0ee5+',
    '1.\u00a0e4\td5\u200b 2.\nexd5\0 Qxd5\r3. Nc3 Qe5+\x1a',
    '1. e4 (0:05) d5 [%clk 0:04:59] 2. exd5 [#] Qxd5<br>3. Nc3 Qe5+ White resigns',
  ])('%j', async (pgn) => {
    expect(await movesOf(pgn)).toBe('e4 d5 exd5 Qxd5 Nc3 Qe5+');
  });
});

describe('spellings of one move', () => {
  const castling = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
  const promotion = '3r4/4P3/8/k7/8/8/8/K7 w - - 0 1';
  const enPassant = 'k7/8/8/3pP3/8/8/8/K7 w - d6 0 1';
  const pawnOrBishop = 'k7/8/8/8/2n5/1P1B4/8/K7 w - - 0 1';
  const spellings = [
    [castling, 'O-O', ['0-0', 'o-o', 'OO', 'O–O', '0 - 0', 'О-О', 'e1g1', 'e1h1', 'Ke1-g1', 'O-O+']],
    [castling, 'O-O-O', ['0-0-0', 'o-o-o', 'OOO', '0—0—0', 'e1c1', 'e1a1']],
    [promotion, 'e8=Q', ['e8Q', 'e8q', 'e8(Q)', 'e8/Q', 'e8 = Q', 'e8 Q', 'e7e8q', 'e7-e8=Q', 'e8=♕']],
    [promotion, 'e8=B', ['e8=B', 'e8B', 'e8b', 'e7e8b']],
    [promotion, 'exd8=N', ['ed8N', 'exd=N', 'e7xd8=N']],
    [enPassant, 'exd6', ['exd6 e.p.', 'exd6ep', 'exd6e.p.', 'exd6 (ep)', 'ed', 'e5d6']],
    [pawnOrBishop, 'bxc4', ['bxc4', 'bc4', 'bc', 'b3c4']],
    [pawnOrBishop, 'Bxc4', ['Bxc4', 'Bc4', 'bd3xc4']],
    [pawnOrBishop, 'Be4+', ['be4', 'BE4', 'Be4#', 'Be4++', 'Be4X']],
    [pawnOrBishop, 'b4', ['B4']],
    ['k7/8/8/8/8/8/3B4/K7 w - - 0 1', 'Be1', ['Be1 N']],
    // The knight on e2 is pinned, so only one can go.
    ['k3r3/8/8/8/8/8/4N3/1N2K3 w - - 0 1', 'Nc3', ['Nc3', 'Nbc3', 'N1c3']],
  ];
  test.each(spellings.flatMap(([fen, san, texts]) => texts.map((text) => [text, san, fen])))(
    '%s is %s',
    async (text, san, fen) => {
      expect(await movesOf(fromFen(fen, `1. ${text} *`))).toBe(san);
    },
  );

  test('a small b is the bishop in a game written in lower case, unless a pawn fits too', async () => {
    expect(await movesOf('1. e4 e5 2. nf3 nc6 3. bc4')).toBe('e4 e5 Nf3 Nc6 Bc4');
    expect(summarise(await read(fromFen(pawnOrBishop, '1. kb1 kb8 2. bxc4')))).toEqual([
      'line 3: 2. bxc4 is ambiguous: it fits both b3-c4 and d3-c4',
    ]);
  });

  test('a closing 0-0 is the result of a double forfeit', async () => {
    expect(await movesOf('[Result "0-0"]\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0')).toBe('e4 e5 Nf3 Nf6 Be2 Be7');
  });
});

describe('skipped games', () => {
  const foreign = 'has a piece letter of another language: use K Q R B N';
  test.each([
    ['1. e4 e5 2. Ke3', '2. Ke3 is illegal: White has no king that can make it'],
    ['1. e4 e5 2. Bc4 Nc6 3. O-O', '3. O-O is illegal: White cannot castle on that side'],
    ['1. e4 f5 2. Qh5+ Nf6', '2... Nf6 is illegal: Black is in check'],
    ['1. e4 e5 2. bc4 Nc6', '2. bc4 is illegal: White has no pawn that can make it'],
    ['1. e4 d5 2. d5', '2. d5 is illegal: White has no pawn that can make it'],
    ['1. d4 d5 2. Nf3 Nf6 3. Nd2', '3. Nd2 is ambiguous: it fits both b1-d2 and f3-d2'],
    ['1. e4 N f6', '1... N f6 is ambiguous: it fits both g8-f6 and f7-f6'],
    ['1. h4 g5 2. hxg5 h6 3. gxh6 a5 4. h7 a4 5. hxg8', '5. hxg8 does not say what the pawn becomes'],
    ['1. e4 -- 2. d4', '1... -- is a null move in the main line'],
    ['1. e4 Z0 2. d4', '1... Z0 is a null move in the main line'],
    ['1. Sf3 Sf6', `"Sf3" ${foreign}`],
    ['1. e4 d5 2. Cf3', `"Cf3" ${foreign}`],
    ['1. c3 d5 2. a3 d4 3. Cxd4', `"Cxd4" ${foreign}`],
    ['1. e4 e5 2. Кf3', `"Кf3" ${foreign}`],
    ['1. h4 g5 2. hxg5 h6 3. gxh6 a5 4. h7 a4 5. hxg8=D', `"hxg8=D" ${foreign}`],
    ['1. Pf3 Pf6', '1. Pf3 may have a piece letter of another language, as P is the knight in Dutch: use K Q R B N'],
    ['1. P-K4 P-K4', '"P-K4" is not a move in algebraic notation'],
    ['1. e4 e5 2. Nf9 Nc9 3. d4', '"Nf9" is not a move in algebraic notation'],
    ['1. e4 e5 2. N@f3', '"@f3" is not a move in algebraic notation'],
    ['1. e4 e5 * 2. Nf3 Nc6 1-0', 'The moves go on after the result'],
    ['15. Nf3 Nf6 *', 'The moves start at move 15, with no FEN for that position'],
    ['1. e4 e5 (1... c5 2. Nf3 1-0', 'A variation is never closed, so the main line is unknown'],
    ['1. e4 e5 2. Nf3) Nc6', 'A bracket closes a variation that was never opened'],
    ['1. e4 {good e5 2. Nf3 {better} Nc6 3. d4 *', 'A comment is not closed before the next one'],
    ['1. f3 {bad e5 2. g4 Qh4# {mate} 0-1', 'A comment is not closed before the next one'],
    ['[Event "Forfeit"] 1-0', 'The record has neither moves nor a FEN'],
    ['[Variant "Chess960"] 1. e4 *', 'The variant "Chess960" is not standard chess'],
    ['[FEN "8/8/8 w"] *', 'The FEN "8/8/8 w" cannot be read'],
    ['[FEN "k7/8/8/8/8/8/8/K7[Q] w - - 0 1"] *', 'The FEN is of a variant, not standard chess'],
    ['[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"] *', 'The FEN is not a legal position: each side needs exactly one king'],
    ['[FEN "k7/8/8/8/8/P7/PPPPPPPP/7K w"] 1. a4 *', 'The FEN is not a legal position: White has more than 8 pawns'],
    ['[FEN "knnnnnnn/nnnnnnnn/n7/8/8/8/8/7K w"] *', 'The FEN is not a legal position: Black has more than 16 pieces'],
  ])('%s', async (pgn, reason) => {
    expect(summarise(await read(pgn))).toEqual([`line 1: ${reason}`]);
  });
});

describe('starting positions', () => {
  test.each([
    ['4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1', '4k3/8/8/8/8/8/8/4K2R w K - 0 1'],
    ['r2k3r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1', 'r2k3r/8/8/8/8/8/8/1R2K2R w K - 0 1'],
    [' k7/8/8/8/8/8/8/K7  B – – ', 'k7/8/8/8/8/8/8/K7 b - - 0 1'],
  ])('%s is kept as the position %s', async (written, fen) => {
    const { game } = await readGame(`[FEN "${written}"]`);
    expect([game.startFen, game.tags.get('FEN'), game.moves]).toEqual([fen, fen, []]);
  });

  test.each(['[Variant "From Position"]', '[Variant "normal"]', '[Variant ""]', '[FEN ""]'])('%s', async (tag) => {
    expect(await movesOf(`${tag} 1. e4 *`)).toBe('e4');
  });
});
