import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PieceReason } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';
import { Arrows } from './arrows';
import { Board } from './board';
import { pointOf } from './geometry';

/** A small board with some squares picked out. Whatever they mean is also said in words beside it. */
@Component({
  selector: 'app-thumbnail',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, Board],
  template: `
    <app-board [fen]="fen()" [orientation]="orientation()">
      @for (mark of marks(); track $index) {
        <div [class.wrong]="mark.wrong" [style.left.%]="mark.x * 12.5" [style.top.%]="mark.y * 12.5"></div>
      }
      @if (arrows(); as arrows) {
        <app-arrows [square]="arrows.square" [pieces]="arrows.pieces" />
      }
    </app-board>
  `,
  styles: `
    :host {
      --coordinates: none;
      --shadow: none;
      --board-radius: 6px;
      display: block;
    }
    div {
      position: absolute;
      width: 12.5%;
      height: 12.5%;
      background: var(--mark);
    }
    .wrong {
      background: #e8825a;
      box-shadow: inset 0 0 0 2px #a83c0c;
    }
  `,
})
export class Thumbnail {
  readonly fen = input.required<string>();
  readonly orientation = input<Color>('white');
  readonly marked = input<readonly string[]>([]);
  readonly wrong = input<readonly string[]>([]);
  readonly arrows = input<{ square: string; pieces: readonly PieceReason[] }>();

  protected readonly marks = computed(() =>
    [...this.marked(), ...this.wrong()].map((square) => ({
      ...pointOf(square, this.orientation()),
      wrong: this.wrong().includes(square),
    })),
  );
}
