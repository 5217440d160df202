import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Color } from 'chessops';
import { Board } from '../../../board/board';
import { MoveArrow } from '../../../board/move-arrow';
import { RefutationArrows } from '../../../refutation/refutation-arrows';
import type { Frame } from './frames';

@Component({
  selector: 'app-frame-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, MoveArrow, RefutationArrows],
  template: `
    @let it = frame();
    <app-board [fen]="it.fen" [lastMove]="it.move" [orientation]="side()">
      @if (it.drawn; as san) {
        <app-move-arrow [san]="san" />
      }
      <app-refutation-arrows [arrows]="it.arrows ?? []" />
    </app-board>
  `,
  styles: ':host { display: block; }',
})
export class FrameBoard {
  readonly frame = input.required<Frame>();
  readonly side = input.required<Color>();
}
