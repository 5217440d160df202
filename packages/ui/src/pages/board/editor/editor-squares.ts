import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { charToRole, makeSquare, parseSquare, type SquareName } from 'chessops';
import { SquareGrid, squareOf } from '../square-grid';
import { boardOf, type Draft, pieceAt } from './draft';
import { Hand } from './hand';

/** Lies over the board while it is edited, and takes drags, presses and FEN's letters. */
@Component({
  selector: 'app-editor-squares',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SquareGrid],
  host: { '(pointerdown)': 'grab($event)', '(keydown)': 'onKey($event)' },
  template: `
    <app-square-grid
      [describe]="describe()"
      [marked]="hand.lifted()"
      [grips]="occupied()"
      (chosen)="hand.press($event)"
    />
  `,
})
export class EditorSquares {
  readonly draft = input.required<Draft>();

  protected readonly hand = inject(Hand);
  private readonly board = computed(() => boardOf(this.draft()));
  protected readonly occupied = computed(() => [...this.board().occupied].map(makeSquare));
  protected readonly describe = computed(() => {
    const board = this.board();
    return (square: SquareName) => {
      const piece = board.get(parseSquare(square));
      return piece ? `${piece.color} ${piece.role}` : 'empty';
    };
  });

  protected grab(event: PointerEvent): void {
    const square = squareOf(event.target);
    const piece = square && pieceAt(this.draft(), square);
    if (piece) this.hand.drag(event, piece, square);
  }

  protected onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const square = squareOf(target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const role = charToRole(key);
    if (role) this.hand.put(square, { role, color: key === key.toUpperCase() ? 'white' : 'black' });
    else if (key === 'Delete' || key === 'Backspace') this.hand.put(square);
  }
}
