import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { readFen, whyImpossible } from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import type { Color } from 'chessops';
import { EMPTY_BOARD_FEN, INITIAL_FEN } from 'chessops/fen';
import { Autofocus } from '../../../keyboard/autofocus';
import { Choice, type Option } from '../../../forms/choice';
import { Icon } from '../../../icon/icon';
import { BoardActions } from '../board.actions';
import { BoardNote } from '../board-note';
import { CopyTools } from '../files/copy-tools';
import { isDialogOpen } from '../page-events';
import { PositionUses } from '../position-uses';
import { castlingChoices, CASTLINGS, type Draft, draftFen, draftOf, enPassantChoices } from './draft';
import { Hand } from './hand';
import { Palette } from './palette';

const TURNS: Option<Color>[] = [
  { value: 'white', label: 'White to move' },
  { value: 'black', label: 'Black to move' },
];

@Component({
  selector: 'app-editor-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, BoardNote, Choice, CopyTools, Icon, Palette, PositionUses],
  host: { '(document:paste)': 'onPaste($event)' },
  templateUrl: './editor-panel.html',
  styleUrl: './editor-panel.css',
})
export class EditorPanel {
  readonly draft = input.required<Draft>();

  protected readonly store = inject(Store);
  protected readonly actions = BoardActions;
  private readonly hand = inject(Hand);
  protected readonly turns = TURNS;
  protected readonly start = draftOf(INITIAL_FEN);
  protected readonly empty = { placement: EMPTY_BOARD_FEN };

  protected readonly fen = computed(() => draftFen(this.draft()));
  protected readonly enPassants = computed(() => enPassantChoices(this.draft()));
  protected readonly castlings = computed(() =>
    CASTLINGS.map(({ letter, label }) => {
      const isPossible = castlingChoices(this.draft()).includes(letter);
      return { letter, label, isPossible, isTicked: isPossible && this.draft().castling.includes(letter) };
    }),
  );
  protected readonly fault = computed(() => whyImpossible(this.fen()));
  /** A composed position that no game could reach may still be one that the rules can work on. */
  protected readonly isPlayable = computed(() => 'position' in readFen(this.fen()));

  constructor() {
    // On a phone the button that opens it lies far below the board.
    scrollTo(0, 0);
  }

  protected set(change: Partial<Draft>): void {
    this.hand.change({ ...this.draft(), ...change });
  }

  protected replace(change: Partial<Draft>, text: string): void {
    this.hand.lifted.set(null);
    this.store.dispatch(BoardActions.draftReplaced({ draft: { ...this.draft(), ...change }, text }));
  }

  protected onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (!text || isDialogOpen()) return;
    event.preventDefault();
    this.hand.lifted.set(null);
    this.store.dispatch(BoardActions.pastedInEditor({ text }));
  }

  protected allow(letter: string, isAllowed: boolean): void {
    this.set({ castling: this.draft().castling.replace(letter, '') + (isAllowed ? letter : '') });
  }

  protected accept(): void {
    if (this.isPlayable()) this.store.dispatch(BoardActions.draftAccepted());
  }
}
