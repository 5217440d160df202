import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { moveText, newGame, nodeOf, numberedMove, START, statusOf, statusText } from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import { MoveField } from '../../board/move-field';
import { gameCaption, knownTags } from '../../game/game-tags';
import { BoardNote } from './board-note';
import { BoardActions } from './board.actions';
import { board } from './board.reducer';
import { BoardAnalysis } from './engine/board-analysis';
import { EnginePanel } from './engine/engine-panel';
import { CopyTools } from './files/copy-tools';
import { OpenDialog } from './files/open-dialog';
import { RandomDialog } from './files/random-dialog';
import { TagsDialog } from './files/tags-dialog';
import { MoveList } from './moves/move-list';
import { MoveTools } from './moves/move-tools';
import { StepBar } from './moves/step-bar';
import { ControlPanel } from './overlay/control-panel';
import { PositionUses } from './position-uses';

/** Everything beside the board while a game is on it. */
@Component({
  selector: 'app-game-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardNote,
    ControlPanel,
    CopyTools,
    EnginePanel,
    MoveField,
    MoveList,
    MoveTools,
    OpenDialog,
    PositionUses,
    RandomDialog,
    StepBar,
    TagsDialog,
  ],
  templateUrl: './game-panel.html',
  styles: `
    h1 {
      font-size: 1.25rem;
    }
    header {
      padding: 0 4px;
    }
    .status {
      font-weight: 650;
    }
    .over {
      color: var(--brand);
    }
    .groups {
      --gap: 6px;
      padding-top: var(--panel-gap);
      border-top: 1px solid var(--line);
    }
  `,
})
export class GamePanel {
  protected readonly store = inject(Store);
  protected readonly actions = BoardActions;
  protected readonly state = this.store.selectSignal(board.selectBoardState);
  protected readonly game = this.store.selectSignal(board.selectGame);
  protected readonly analysis = inject(BoardAnalysis);
  private readonly edit = viewChild.required<ElementRef<HTMLElement>>('edit');

  protected readonly fen = computed(() => nodeOf(this.game()).fen);
  protected readonly status = computed(() => statusOf(this.game()));
  protected readonly statusText = computed(() => statusText(this.status()));
  protected readonly lastMove = computed(() => {
    const game = this.game();
    return game.current === START ? '' : `${numberedMove(moveText(game, nodeOf(game)))}.`;
  });

  private readonly tags = computed(() => new Map(knownTags(this.game().tags)));
  protected readonly players = computed(() =>
    this.tags().has('White') || this.tags().has('Black') ? gameCaption(this.game().tags) : '',
  );
  protected readonly positionName = computed(() => {
    const [players, move] = [this.players(), this.lastMove().slice(0, -1)];
    return players && move ? `${players}, after ${move}` : players;
  });
  protected readonly occasion = computed(() =>
    ['Event', 'Site'].flatMap((name) => this.tags().get(name) ?? []).join(' · '),
  );

  constructor() {
    let wasEditing = false;
    afterRenderEffect(() => {
      const isEditing = this.state().draft !== null;
      if (wasEditing && !isEditing) this.edit().nativeElement.focus({ preventScroll: true });
      wasEditing = isEditing;
    });
  }

  protected startAgain(): void {
    this.store.dispatch(BoardActions.gameOpened({ game: newGame(), text: 'Started a new game.' }));
  }
}
