import { ChangeDetectionStrategy, Component } from '@angular/core';
import type { Arrow } from '@chessdrills/drills';
import { Board } from '../../../board/board';
import { Icon } from '../../../icon/icon';
import { RefutationArrows } from '../../../refutation/refutation-arrows';

/** What a player gets for adding games, beside a picture of a knight's fork. */
@Component({
  selector: 'app-promises',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, Icon, RefutationArrows],
  template: `
    <app-board aria-hidden="true" orientation="black" [fen]="fen" [lastMove]="['d8', 'f6']">
      <app-refutation-arrows [arrows]="arrows" />
    </app-board>
    <ul class="points">
      @for (point of points; track point.title) {
        <li>
          <app-icon name="tick" />
          <p>
            <strong>{{ point.title }}</strong> {{ point.text }}
          </p>
        </li>
      }
    </ul>
  `,
  styles: `
    :host {
      --coordinates: none;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 1.5rem;
    }
    app-board {
      width: 15rem;
    }
    ul {
      flex: 1 1 14rem;
    }
  `,
})
export class Promises {
  protected readonly fen = 'r3k2r/pp3ppp/2n1bq2/1N2p3/4P3/3B4/PPP2PPP/R2Q1RK1 w kq - 0 12';
  protected readonly arrows: Arrow[] = [
    { kind: 'move', from: 'b5', to: 'c7', ply: 0 },
    { kind: 'attack', from: 'c7', to: 'e8', ply: 0 },
    { kind: 'attack', from: 'c7', to: 'a8', ply: 0 },
  ];
  protected readonly points = [
    {
      title: 'Hear what you overlook.',
      text: 'The engine goes through your games, and finds what your mistakes share.',
    },
    { title: 'See it on the board.', text: 'Each one is explained with arrows, from your side.' },
    { title: 'Train it away.', text: 'Your own positions come back until you get them right.' },
  ];
}
