import type { GameTree } from '@chessdrills/chess';
import type { GameResult } from '@chessdrills/chess/pgn';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Color, NormalMove, SquareName } from 'chessops';
import type { Draft } from './editor/draft';
import type { Step } from './moves/steps';

export const BoardActions = createActionGroup({
  source: 'Board Page',
  events: {
    moved: props<{ move: NormalMove }>(),
    /** In SAN. With `instead`, they take the place of the last move. */
    linePlayed: props<{ moves: string[]; instead?: boolean }>(),
    stepped: props<{ step: Step }>(),
    moveChosen: props<{ id: number }>(),
    commented: props<{ text: string }>(),
    tagged: props<{ tags: Record<string, string>; result: GameResult }>(),
    linePromoted: emptyProps(),
    moveDeleted: emptyProps(),
    ended: props<{ loser: Color | null }>(),

    flipped: emptyProps(),
    overlayToggled: emptyProps(),
    squarePicked: props<{ square: SquareName | null }>(),

    linkFollowed: props<{ fen: string; side?: string }>(),
    gameOpened: props<{ game: GameTree; text: string; warnings?: string[]; orientation?: Color }>(),
    fileRefused: emptyProps(),
    earlierChosen: props<{ index: number }>(),
    undone: emptyProps(),
    noteDismissed: emptyProps(),

    editorOpened: emptyProps(),
    draftChanged: props<{ draft: Draft }>(),
    draftReplaced: props<{ draft: Draft; text: string }>(),
    pastedInEditor: props<{ text: string }>(),
    draftAccepted: emptyProps(),
    editorClosed: emptyProps(),
  },
});
