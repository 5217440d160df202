import {
  deleteMove,
  draw,
  goTo,
  looksLikeFen,
  makeMainLine,
  moveText,
  newGame,
  nodeOf,
  numberedMove,
  playLine,
  positionFromFen,
  readFen,
  resign,
  resultOf,
  tryMove,
  undo,
  withComment,
  withResult,
  withTags,
} from '@chessdrills/chess';
import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { opposite } from 'chessops';
import { isSamePosition, unsavedDraft, withChange, withDraft, withGame, type BoardState } from './board-state';
import { BoardActions } from './board.actions';
import { draftFen, draftOf, readDraft } from './editor/draft';
import { STEPS } from './moves/steps';
import { keptBoard } from './storage';

/** The game stays if it is at that position already, as on coming back from drilling it. */
function withPosition(state: BoardState, fen: string, changed: boolean, text: string): BoardState {
  const game = newGame(positionFromFen(fen));
  return isSamePosition(nodeOf(game).fen, nodeOf(state.game).fen)
    ? { ...state, draft: null, note: null }
    : withGame(state, { game, changed }, text);
}

function followLink(state: BoardState, { fen, side }: { fen: string; side?: string }): BoardState {
  const reading = readFen(fen);
  if ('error' in reading) {
    return refusing(state, `The link's position cannot be shown: ${reading.error}.`);
  }
  const text = 'Opened the linked position.';
  const next = withPosition({ ...state, note: null }, fen, false, text);
  const orientation = side === 'black' || side === 'white' ? side : state.orientation;
  const draft = unsavedDraft(state);
  const note = draft ? { ...next.note, text, draft } : next.note?.before ? next.note : null;
  return { ...next, orientation, overlay: true, note };
}

function pasteInEditor(state: BoardState, { text }: { text: string }): BoardState {
  if (!looksLikeFen(text)) return refusing(state, 'That is not a FEN. To open a game, leave the editor first.');
  const reading = readDraft(text);
  return 'error' in reading
    ? refusing(state, `That FEN cannot be read: ${reading.error}.`)
    : withDraft(state, reading.draft, 'Pasted the position.');
}

function withLine(state: BoardState, { moves, instead }: { moves: string[]; instead?: boolean }): BoardState {
  const from = instead ? undo(state.game) : state.game;
  const plies = playLine(positionFromFen(nodeOf(from).fen), moves);
  return withChange(state, plies.map(({ move }) => move).reduce(tryMove, from));
}

function refusing(state: BoardState, text: string): BoardState {
  return { ...state, note: { text, isFault: true, draft: state.note?.draft } };
}

function promote(state: BoardState): BoardState {
  const [result, promoted] = [resultOf(state.game), makeMainLine(state.game)];
  const game = resultOf(promoted) === '*' ? withResult(promoted, result) : promoted;
  if (result === '*') return withChange(state, game);
  const now = resultOf(game);
  const text = now === result ? `The result stays ${now}. Tags can change it.` : `The result is now ${now}.`;
  return losing(state, game, `Made it the main line. ${text}`);
}

function losing(state: BoardState, game: BoardState['game'], text: string): BoardState {
  return withChange(state, game, { text, before: { game: state.game, changed: state.changed } });
}

export const board = createFeature({
  name: 'board',
  reducer: createReducer<BoardState>(
    keptBoard(),
    on(BoardActions.moved, (state, { move }) => withChange(state, tryMove(state.game, move))),
    on(BoardActions.linePlayed, withLine),
    on(BoardActions.stepped, (state, { step }) => ({ ...state, game: STEPS[step](state.game) })),
    on(BoardActions.moveChosen, (state, { id }) => ({ ...state, game: goTo(state.game, id) })),
    on(BoardActions.commented, (state, { text }) => withChange(state, withComment(state.game, text))),
    on(BoardActions.tagged, (state, { tags, result }) => {
      const game = withTags(state.game, tags);
      return withChange(state, result === resultOf(game) ? game : withResult(game, result));
    }),
    on(BoardActions.linePromoted, promote),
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
    on(BoardActions.gameOpened, (state, { game, text, warnings, orientation = state.orientation }) =>
      withGame({ ...state, orientation }, { game, changed: false }, text, warnings),
    ),
    on(BoardActions.fileRefused, (state) => refusing(state, 'To open a file, leave the editor first.')),
    on(BoardActions.earlierChosen, (state, { index }) => {
      const held = state.earlier[index];
      return held ? withGame(state, held, 'Brought back an earlier game.') : state;
    }),
    on(BoardActions.undone, (state) => {
      const before = state.note?.before;
      const earlier = state.earlier.filter(({ game }) => game !== before?.game);
      // A game that was only just brought back returns to its place.
      if (earlier.length < state.earlier.length && state.changed) earlier.unshift({ game: state.game, changed: true });
      return { ...state, ...before, earlier, draft: state.note?.draft ?? null, note: null, picked: null };
    }),
    on(BoardActions.noteDismissed, (state) => ({ ...state, note: null })),

    on(BoardActions.editorOpened, (state) => ({ ...state, draft: draftOf(nodeOf(state.game).fen), note: null })),
    on(BoardActions.draftChanged, (state, { draft }) => ({ ...state, draft, note: null })),
    on(BoardActions.draftReplaced, (state, { draft, text }) => withDraft(state, draft, text)),
    on(BoardActions.pastedInEditor, pasteInEditor),
    on(BoardActions.draftAccepted, (state) =>
      state.draft ? withPosition(state, draftFen(state.draft), true, 'Set up the position.') : state,
    ),
    on(BoardActions.editorClosed, (state) => {
      const draft = unsavedDraft(state);
      return { ...state, draft: null, note: draft ? { text: 'Left the editor without its position.', draft } : null };
    }),
  ),
  extraSelectors: ({ selectGame, selectDraft }) => ({
    selectFen: createSelector(selectGame, selectDraft, (game, draft) => (draft ? draftFen(draft) : nodeOf(game).fen)),
  }),
});
