import { endOfLine, nodeOf, positionOf, readMove, resultOf, START } from '@chessdrills/chess';
import { describe, expect, test } from '@jest/globals';
import type { Action } from '@ngrx/store';
import { INITIAL_FEN } from 'chessops/fen';
import { type BoardState, FRESH } from './board-state';
import { BoardActions } from './board.actions';
import { board } from './board.reducer';
import { draftOf } from './editor/draft';

/** A string is a move. */
function after(start: BoardState, ...steps: (Action | string)[]): BoardState {
  return steps.reduce((state, step) => {
    if (typeof step !== 'string') return board.reducer(state, step);
    const reading = readMove(positionOf(nodeOf(state.game)).position, step);
    if ('error' in reading) throw new Error(reading.error);
    return board.reducer(state, BoardActions.moved({ move: reading.move }));
  }, start);
}

const BACK = BoardActions.stepped({ step: 'previous' });
const PROMOTE = BoardActions.linePromoted();
const UNDO = BoardActions.undone();

describe('a finished game', () => {
  const won = after(FRESH, 'f3', 'e5', 'g4', BoardActions.ended({ loser: 'black' }));

  test('keeps its last move and its result when another is tried', () => {
    const { game } = after(won, 'Qh4');
    expect([endOfLine(game, START), resultOf(game)]).toEqual([won.game.current, '1-0']);
  });

  test('keeps its result when a line is promoted', () => {
    expect(resultOf(after(won, BACK, 'e4', PROMOTE).game)).toBe('1-0');
  });

  test('that ended in mate keeps its result too, until Tags changes it', () => {
    const promoted = after(FRESH, 'f3', 'e5', 'g4', 'Qh4', BACK, 'd5', PROMOTE);
    expect(resultOf(promoted.game)).toBe('0-1');
    expect(resultOf(after(promoted, BoardActions.tagged({ tags: {}, result: '*' })).game)).toBe('*');
    expect(resultOf(after(won, BoardActions.tagged({ tags: {}, result: '1/2-1/2' })).game)).toBe('1/2-1/2');
  });

  test('says so when a promoted line ends otherwise, and offers the way back', () => {
    const mated = after(won, 'Qh4', PROMOTE);
    expect(mated.note?.text).toContain('The result is now 0-1.');
    expect(resultOf(after(mated, UNDO).game)).toBe('1-0');
  });
});

describe('the editor’s position', () => {
  const draft = draftOf('8/8/8/3Q4/8/8/8/8 w - - 0 1');
  const editing = after(FRESH, 'e4', BoardActions.editorOpened(), BoardActions.draftChanged({ draft }));
  const paste = (text: string) => BoardActions.pastedInEditor({ text });
  const KINGS = '4k3/8/8/8/8/8/8/4K3 b - - 0 1';

  test.each([KINGS, '8/8/8/8/8/8/8/K7 w - - 0 1'])('becomes a pasted %s', (fen) => {
    expect(after(editing, paste(fen))).toMatchObject({ draft: draftOf(fen), game: editing.game });
  });

  test.each(['hello', '1. e4 e5 *', '8/8/8/8/9 w', '4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1'])(
    'outlasts a pasted %s',
    (text) => {
      expect(after(editing, paste(text))).toMatchObject({ draft, note: { isFault: true } });
    },
  );

  test.each<[string, Action[]]>([
    ['pastes', [paste(KINGS), paste('hello'), paste(INITIAL_FEN)]],
    ['clearing', [BoardActions.draftReplaced({ draft: draftOf('8/8/8/8/8/8/8/8'), text: '' })]],
    ['Cancel', [BoardActions.editorClosed()]],
    ['a link', [BoardActions.linkFollowed({ fen: KINGS })]],
  ])('is brought back by Undo after %s', (_, actions) => {
    expect(after(editing, ...actions, UNDO)).toMatchObject({ draft, game: editing.game });
  });
});
