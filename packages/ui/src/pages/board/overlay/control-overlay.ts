import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { explainSquare } from '@chessdrills/drills';
import { parseSquare, type SquareName } from 'chessops';
import { Arrows } from '../../../board/arrows';
import { Board } from '../../../board/board';
import { pointOf } from '../../../board/geometry';
import { Pill } from '../../../count/pill';
import { SquareGrid } from '../square-grid';
import { controlOf, controlText } from './control';
import { PieceBadge } from './piece-badge';

/** Both sides' counts on every square, pinned and hanging pieces, and the picked square's arrows. */
@Component({
  selector: 'app-control-overlay',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, PieceBadge, Pill, SquareGrid],
  template: `
    <app-square-grid [describe]="describe()" [marked]="picked()" (chosen)="pick.emit($event)" />
    @for (it of placed(); track it.square) {
      <div [style.left.%]="it.x * 12.5" [style.top.%]="it.y * 12.5">
        @if (it.isPinned) {
          <app-piece-badge kind="pinned" />
        }
        @if (it.isHanging) {
          <app-piece-badge kind="hanging" />
        }
        @if (!picked() || it.square === picked()) {
          <app-pill [class.idle]="it.white + it.black === 0" [white]="it.white" [black]="it.black" />
        }
      </div>
    }
    @if (picked(); as square) {
      <app-arrows [square]="square" [pieces]="pieces()" />
    }
  `,
  styles: `
    div {
      position: absolute;
      z-index: 5;
      pointer-events: none;
      display: flex;
      gap: 1px;
      width: 12.5%;
      height: 12.5%;
      padding: 1px;
      font-size: max(12px, var(--square) * 0.22);
    }
    app-pill {
      position: absolute;
      bottom: 1px;
      left: 50%;
      font-size: max(9.5px, var(--square) * 0.165);
      translate: -50%;
    }
    .idle {
      opacity: 0.35;
    }
  `,
})
export class ControlOverlay {
  readonly fen = input.required<string>();
  readonly picked = input.required<SquareName | null>();
  readonly pick = output<SquareName>();

  private readonly orientation = inject(Board).orientation;
  private readonly control = computed(() => controlOf(this.fen()));

  protected readonly placed = computed(() =>
    this.control().map((it) => ({ ...it, ...pointOf(it.square, this.orientation()) })),
  );
  protected readonly describe = computed(() => {
    const texts = this.control().map(controlText);
    return (square: SquareName) => texts[parseSquare(square)] ?? '';
  });
  protected readonly pieces = computed(() => {
    const square = this.picked();
    return square ? explainSquare(this.fen(), square).pieces : [];
  });
}
