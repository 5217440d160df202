import { inject, Injectable, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import type { Piece, SquareName } from 'chessops';
import { fromEvent, filter, merge, takeWhile } from 'rxjs';
import { BoardActions } from '../board.actions';
import { board } from '../board.reducer';
import { squareOf } from '../square-grid';
import { type Draft, pieceAt, withPiece } from './draft';

/** In pixels. Less is a press with an unsteady finger. */
const LEAST_DRAG = 6;

export type Tool = Piece | 'move' | 'remove';

export function isSameTool(a: Tool | undefined, b: Tool): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.color === b.color && a.role === b.role : a === b;
}

/** What the editor's user is holding: a tool from the palette, a piece picked up by a press, or one being dragged. */
@Injectable()
export class Hand {
  private readonly store = inject(Store);
  private readonly draft = this.store.selectSignal(board.selectDraft);

  readonly tool = signal<Tool>('move');
  readonly lifted = signal<SquareName | null>(null);
  readonly dragged = signal<{ piece: Piece; x: number; y: number } | null>(null);

  take(tool: Tool): void {
    this.tool.set(tool);
    this.lifted.set(null);
  }

  press(square: SquareName): void {
    const [draft, tool, lifted] = [this.draft(), this.tool(), this.lifted()];
    if (!draft) return;
    const there = pieceAt(draft, square);
    if (tool !== 'move') this.put(square, tool === 'remove' || isSameTool(there, tool) ? undefined : tool);
    else if (lifted) this.change(withPiece(withPiece(draft, lifted), square, pieceAt(draft, lifted)));
    else if (there) this.lifted.set(square);
  }

  put(square: SquareName, piece?: Piece): void {
    const draft = this.draft();
    if (draft) this.change(withPiece(draft, square, piece));
  }

  change(draft: Draft): void {
    this.lifted.set(null);
    this.store.dispatch(BoardActions.draftChanged({ draft }));
  }

  /** Follows a pointer from the palette or from a square. A piece that is let go off the board leaves it. */
  drag(start: PointerEvent, piece: Piece, from?: SquareName): void {
    const before = this.draft();
    if (!before || start.button !== 0 || !start.isPrimary) return;
    const without = from ? withPiece(before, from) : before;
    merge(...['pointermove', 'pointerup', 'pointercancel'].map((type) => fromEvent<PointerEvent>(document, type)))
      .pipe(
        filter(({ pointerId }) => pointerId === start.pointerId),
        takeWhile(({ type }) => type === 'pointermove', true),
      )
      .subscribe(({ type, clientX: x, clientY: y }) => {
        if (type === 'pointermove') {
          if (!this.dragged() && Math.hypot(x - start.clientX, y - start.clientY) < LEAST_DRAG) return;
          if (!this.dragged()) this.change(without);
          this.dragged.set({ piece, x, y });
        } else if (this.dragged()) {
          this.dragged.set(null);
          const to = squareOf(document.elementFromPoint(x, y));
          this.change(type === 'pointercancel' ? before : to ? withPiece(without, to, piece) : without);
        }
      });
  }
}
