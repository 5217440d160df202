import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { nodeOf, START } from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import type { SquareName } from 'chessops';
import { Board } from '../../board/board';
import { BoardActions } from './board.actions';
import { board } from './board.reducer';
import { EditorPanel } from './editor/editor-panel';
import { EditorSquares } from './editor/editor-squares';
import { Hand } from './editor/hand';
import { BoardAnalysis } from './engine/board-analysis';
import { EngineArrows } from './engine/engine-arrows';
import { GamePanel } from './game-panel';
import { ControlOverlay } from './overlay/control-overlay';

@Component({
  selector: 'app-board-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, ControlOverlay, EditorPanel, EditorSquares, EngineArrows, GamePanel],
  providers: [BoardAnalysis, Hand],
  template: `
    <app-board
      [fen]="shownFen()"
      [orientation]="state().orientation"
      [lastMove]="lastMove()"
      [movable]="!state().draft"
      (moved)="store.dispatch(actions.moved({ move: $event.move }))"
      (pressed)="store.dispatch(actions.squarePicked({ square: $event }))"
    >
      @if (state().draft; as draft) {
        <app-editor-squares [draft]="draft" />
      } @else if (state().overlay) {
        <app-control-overlay
          [fen]="shownFen()"
          [picked]="state().picked"
          (pick)="store.dispatch(actions.squarePicked({ square: $event }))"
        />
      }
      @if (!state().picked) {
        <app-engine-arrows />
      }
    </app-board>
    @if (state().draft; as draft) {
      <app-editor-panel class="side" [draft]="draft" />
    }
    <!-- It stays while the editor is open, so that the focus can return to it. -->
    <app-game-panel class="side" [hidden]="state().draft" />
  `,
  styleUrl: './board-page.css',
})
export class BoardPage {
  readonly fen = input<string | string[]>();
  readonly side = input<string>();

  protected readonly store = inject(Store);
  protected readonly actions = BoardActions;
  protected readonly state = this.store.selectSignal(board.selectBoardState);
  protected readonly shownFen = this.store.selectSignal(board.selectFen);

  private readonly uci = computed(() => (this.state().draft ? undefined : nodeOf(this.state().game).played?.uci));
  protected readonly lastMove = computed(() => this.uci()?.match(/[a-h][1-8]/g) as SquareName[] | undefined);

  constructor() {
    const location = inject(Location);
    const contents = computed(() => this.state().game.nodes);
    let linked: unknown;
    effect(() => {
      const [fen] = [this.fen() ?? []].flat();
      if (!fen) return;
      untracked(() => {
        this.store.dispatch(BoardActions.linkFollowed({ fen, side: this.side() }));
        linked = contents();
      });
    });
    // Once there is more than the link's position, a reload must bring back the game instead.
    effect(() => {
      const { game, draft } = this.state();
      if (!linked || (game.nodes === linked && !draft && nodeOf(game, START).children.length === 0)) return;
      linked = undefined;
      location.replaceState(location.path().split('?')[0] ?? '', '', location.getState());
    });
  }
}
