import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { COLORS, type Piece, ROLES } from 'chessops';
import { PieceImage } from '../../../board/piece-image';
import { Hand, isSameTool, type Tool } from './hand';

const ROWS = COLORS.map((color) => ({
  pieces: [...ROLES].reverse().map((role): Piece => ({ color, role })),
  tool: color === 'white' ? ('move' as const) : ('remove' as const),
  label: color === 'white' ? 'Move' : 'Remove',
}));

/** Pieces to drag onto the board, or to choose and then press squares with. */
@Component({
  selector: 'app-palette',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PieceImage],
  host: { role: 'group', 'aria-label': 'Pieces' },
  template: `
    @for (row of rows; track row.tool) {
      @for (piece of row.pieces; track piece.role) {
        <button
          type="button"
          class="piece"
          [attr.aria-label]="piece.color + ' ' + piece.role"
          [attr.aria-pressed]="holds(piece)"
          (pointerdown)="hand.drag($event, piece)"
          (click)="hand.take(holds(piece) ? 'move' : piece)"
        >
          <app-piece-image [color]="piece.color" [kind]="piece.role" />
        </button>
      }
      <button type="button" [attr.aria-pressed]="holds(row.tool)" (click)="hand.take(row.tool)">{{ row.label }}</button>
    }
    @if (hand.dragged(); as it) {
      <app-piece-image
        class="dragged"
        [color]="it.piece.color"
        [kind]="it.piece.role"
        [style.left.px]="it.x"
        [style.top.px]="it.y"
      />
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(6, minmax(0, 64px)) minmax(4.2rem, 1fr);
      gap: 4px;
    }
    button {
      padding: 2px;
      border: 0;
      border-radius: 10px;
      background: var(--light-square);
      color: #14212b;
      font-size: 0.875rem;
      font-weight: 650;
      user-select: none;
    }
    .piece {
      cursor: grab;
      touch-action: none;
    }
    [aria-pressed='true'] {
      background: var(--mark);
      box-shadow: inset 0 0 0 2px #14212b;
    }
    .dragged {
      position: fixed;
      z-index: 30;
      width: calc(var(--board) / 8);
      translate: -50% -50%;
      pointer-events: none;
    }
  `,
})
export class Palette {
  protected readonly hand = inject(Hand);
  protected readonly rows = ROWS;

  constructor() {
    this.hand.take('move');
  }

  protected holds(tool: Tool): boolean {
    return isSameTool(this.hand.tool(), tool);
  }
}
