import {
  deleteMove,
  draw,
  goTo,
  looksLikeFen,
  makeMainLine,
  nodeOf,
  readMove,
  redo,
  resign,
  resultOf,
  resume,
  statusOf,
  statusText,
  tryMove,
  undo,
  whyImpossible,
  withComment,
  withTags,
} from '../../src';
import { readGames, toGameTree, writeGameTree } from '../../src/pgn';
import { after, from, KIWIPETE, now } from './games';

const status = (game) => statusText(statusOf(game));
const movetext = (game) => writeGameTree(game).split('\n\n')[1].replaceAll('\n', ' ');
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8';

async function open(pgn: string, mostMoves?: number) {
  const { value } = await readGames([new TextEncoder().encode(pgn)]).next();
  return toGameTree(value.game, mostMoves);
}

describe('the end of a game', () => {
  it.each([
    [after('e4 f6 Qh5'), 'Black to move, in check.'],
    [after('f3 e5 g4 Qh4'), 'Black wins by checkmate (0-1).'],
    [after('Qb6', from('k7/8/8/1Q6/8/8/8/K7 w')), 'Draw by stalemate (1/2-1/2).'],
    [after('Kxb2', from('kb6/8/8/8/8/8/1r6/K7 w')), 'Draw by insufficient material (1/2-1/2).'],
    [after(`${SHUFFLE} ${SHUFFLE}`), 'White to move. A draw can be claimed by threefold repetition.'],
    [draw(after(`${SHUFFLE} ${SHUFFLE}`)), 'Draw by repetition (1/2-1/2).'],
    [after(`${SHUFFLE} ${SHUFFLE} ${SHUFFLE} ${SHUFFLE}`), 'Draw by repetition (1/2-1/2).'],
    // The first of the three still had its castling rights.
    [after('e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8'), 'White to move.'],
    [
      after('Rh2', from('k7/8/1K6/8/8/8/8/7R w - - 99 80')),
      'Black to move. A draw can be claimed by the fifty-move rule.',
    ],
    [after('Rh2', from('k7/8/1K6/8/8/8/8/7R w - - 149 80')), 'Draw by the seventy-five-move rule (1/2-1/2).'],
    [after('Rh8', from('k7/8/1K6/8/8/8/8/7R w - - 149 80')), 'White wins by checkmate (1-0).'],
    [resign(after('e4'), 'black'), 'Black resigns: White wins (1-0).'],
    [resume(draw(after('e4'))), 'Black to move.'],
  ])('case %# is told in words', (game, text) => {
    expect(status(game)).toBe(text);
  });

  it('keeps its result while moves are tried after it', () => {
    expect(resultOf(after('e5 Nf3', resign(after('e4'), 'black')))).toBe('1-0');
  });
});

describe('a game that came with its result', () => {
  const trying = (game, move) => tryMove(game, readMove(now(game).position, move).move);

  it('takes moves after its end as a variation, which PGN can hold', async () => {
    const won = goTo((await open('1. f3 e5 2. g4 1-0')).game, 3);
    const tried = trying(goTo(trying(won, 'Qh4'), 3), 'd5');
    expect(movetext(tried)).toBe('1. f3 e5 2. g4 ( 2. g4 Qh4# ( 2... d5 ) ) 1-0');
    expect(movetext((await open(writeGameTree(tried))).game)).toBe(movetext(tried));
  });

  it('keeps it when its last move is replaced or deleted', async () => {
    const mated = goTo((await open('1. f3 e5 2. g4 Qh4# 0-1')).game, 4);
    expect(movetext(makeMainLine(after('d5', undo(mated))))).toBe('1. f3 e5 2. g4 d5 ( 2... Qh4# ) 0-1');
    expect(movetext(deleteMove(mated))).toBe('1. f3 e5 2. g4 0-1');
  });
});

describe('variations', () => {
  const branched = after('c5 Nf3', undo(after('e4 e5')));

  it('start beside a different move, and not beside the same', () => {
    expect(movetext(branched)).toBe('1. e4 e5 ( 1... c5 2. Nf3 ) *');
    expect(movetext(after('e4 e5', goTo(branched, 0)))).toBe(movetext(branched));
  });

  it('are retraced by redo', () => {
    expect(nodeOf(redo(redo(redo(goTo(branched, 0))))).played.san).toBe('Nf3');
  });

  it('can be made the main line, or deleted', () => {
    expect(movetext(makeMainLine(branched))).toBe('1. e4 c5 ( 1... e5 ) 2. Nf3 *');
    expect(movetext(deleteMove(undo(branched)))).toBe('1. e4 e5 *');
  });
});

describe('PGN', () => {
  it('comes out as it went in', async () => {
    const moves = '{ Before } 1. e4 $1 { Best } 1... e5 ( { Or } 1... c5 2. -- d6 ( 2... e6 ) ) 2. Nf3 1-0';
    const { game } = await open(`[White "Réti"]\n\n${moves.replace('1... e5', 'e5')}`);
    const again = await open(writeGameTree(game));
    expect(again.game.nodes).toEqual(game.nodes);
    expect(movetext(game)).toBe(moves);
    expect(again.game.tags.White).toBe('Réti');
  });

  it('keeps typed comments and tags as text', async () => {
    const game = withTags(withComment(after('O-O', from(KIWIPETE)), 'a } 2. d4 {\n\x1b[2J'), { White: 'A "B" \\' });
    const { game: again } = await open(writeGameTree(game));
    expect(again.nodes.map(({ comment }) => comment)).toEqual(['', 'a ) 2. d4 ( [2J']);
    expect([again.tags.White, again.nodes[0].fen]).toEqual(['A "B" \\', KIWIPETE]);
  });

  it('holds a game with no moves', async () => {
    expect((await open(writeGameTree(from()))).game.nodes).toHaveLength(1);
  });

  it('is refused past the limit of moves', async () => {
    expect(await open('1. e4 e5 2. Nf3 *', 2)).toEqual({ error: 'The game has more than 2 moves.' });
  });
});

test.each([
  [KIWIPETE, undefined],
  ['8/8/8/8/8/8/8/Kk6 w - - 0 1', 'the kings stand next to each other'],
  ['k7/8/8/8/8/8/PPPPPPPP/1K1QQ3 w - - 0 1', 'White has more promoted pieces than missing pawns'],
  ['k7/2N5/1N6/8/8/8/8/K7 b - - 0 1', 'no move could have given this check to Black'],
  ['8/8/8/8/8/8/8/K7 w - - 0 1', 'Black has no king'],
])('%s is impossible because %s', (fen, why) => {
  expect(whyImpossible(fen)).toBe(why);
});

test('a FEN’s castling rights go when the king is not at home', () => {
  expect(nodeOf(from('4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1')).fen).toBe('4k3/8/8/8/8/8/8/R2K3R w - - 0 1');
});

test('a FEN, even a faulty one, is told from PGN', () => {
  expect([KIWIPETE, `[FEN "${KIWIPETE}"]`, '8/8/8/8/9 w'].map(looksLikeFen)).toEqual([true, true, true]);
  expect([`[FEN "${KIWIPETE}"] 1. O-O`, '1. e4 1/2-1/2', '1/2-1/2'].map(looksLikeFen)).toEqual([false, false, false]);
});
