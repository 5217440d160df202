import {
  deleteMove,
  draw,
  goTo,
  makeMainLine,
  moveText,
  newGame,
  nodeOf,
  numberedMove,
  play,
  positionFromFen,
  readFen,
  resign,
  withComment,
  withTags,
} from '@chessdrills/chess';
import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { opposite } from 'chessops';
import { type BoardState, FRESH, isSamePosition, withChange, withGame } from './board-state';
import { BoardActions } from './board.actions';
import { draftFen, draftOf } from './editor/draft';
import { STEPS } from './moves/steps';
import { keptBoard } from './storage';

/** The game stays if it is at that position already, as on coming back from drilling it. */
function withPosition(state: BoardState, fen: string, changed: boolean, text: string): BoardState {
  const game = newGame(positionFromFen(fen));
  return isSamePosition(nodeOf(game).fen, nodeOf(state.game).fen)
    ? { ...state, draft: null }
    : withGame(state, { game, changed }, text);
}

function followLink(state: BoardState, { fen, side }: { fen: string; side?: string }): BoardState {
  const reading = readFen(fen);
  if ('error' in reading) {
    return { ...state, note: { text: `The link's position cannot be shown: ${reading.error}.`, isFault: true } };
  }
  const next = withPosition({ ...state, note: null }, fen, false, 'Opened the linked position.');
  const orientation = side === 'black' || side === 'white' ? side : state.orientation;
  return { ...next, orientation, overlay: true, note: next.note?.before ? next.note : null };
}

function losing(state: BoardState, game: BoardState['game'], text: string): BoardState {
  return withChange(state, game, { text, before: { game: state.game, changed: state.changed } });
}

export const board = createFeature({
  name: 'board',
  reducer: createReducer<BoardState>(
    { ...FRESH, ...keptBoard() },
    on(BoardActions.moved, (state, { move }) => withChange(state, play(state.game, move))),
    on(BoardActions.stepped, (state, { step }) => ({ ...state, game: STEPS[step](state.game) })),
    on(BoardActions.moveChosen, (state, { id }) => ({ ...state, game: goTo(state.game, id) })),
    on(BoardActions.commented, (state, { text }) => withChange(state, withComment(state.game, text))),
    on(BoardActions.tagged, (state, { tags }) => withChange(state, withTags(state.game, tags))),
    on(BoardActions.linePromoted, (state) => withChange(state, makeMainLine(state.game))),
    on(BoardActions.moveDeleted, (state) => {
      const node = nodeOf(state.game);
      if (node.parent === undefined) return state;
      const rest = node.children.length > 0 ? ' and what followed' : '';
      return losing(state, deleteMove(state.game), `Deleted ${numberedMove(moveText(state.game, node))}${rest}.`);
    }),
    on(BoardActions.ended, (state, { loser }) =>
      losing(state, loser ? resign(state.game, loser) : draw(state.game), 'The game is over.'),
    ),

    on(BoardActions.flipped, (state) => ({ ...state, orientation: opposite(state.orientation) })),
    on(BoardActions.overlayToggled, (state) => ({ ...state, overlay: !state.overlay, picked: null })),
    on(BoardActions.squarePicked, (state, { square }) => ({
      ...state,
      picked: state.overlay && square !== state.picked ? square : null,
    })),

    on(BoardActions.linkFollowed, followLink),
    on(BoardActions.gameOpened, (state, { game, text }) => withGame(state, { game, changed: false }, text)),
    on(BoardActions.earlierChosen, (state, { index }) => {
      const held = state.earlier[index];
      return held ? withGame(state, held, 'Brought back an earlier game.') : state;
    }),
    on(BoardActions.undone, (state) => {
      const before = state.note?.before;
      const earlier = state.earlier.filter(({ game }) => game !== before?.game);
      // A game that was only just brought back returns to its place.
      if (earlier.length < state.earlier.length && state.changed) earlier.unshift({ game: state.game, changed: true });
      return { ...state, ...before, earlier, note: null, picked: null };
    }),
    on(BoardActions.noteDismissed, (state) => ({ ...state, note: null })),

    on(BoardActions.editorOpened, (state) => ({ ...state, draft: draftOf(nodeOf(state.game).fen), note: null })),
    on(BoardActions.draftChanged, (state, { draft }) => ({ ...state, draft })),
    on(BoardActions.draftAccepted, (state) =>
      state.draft ? withPosition(state, draftFen(state.draft), true, 'Set up the position.') : state,
    ),
    on(BoardActions.editorClosed, (state) => ({ ...state, draft: null })),
  ),
  extraSelectors: ({ selectGame, selectDraft }) => ({
    selectFen: createSelector(selectGame, selectDraft, (game, draft) => (draft ? draftFen(draft) : nodeOf(game).fen)),
  }),
});
