import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GameMistake, OwnGame } from '@chessdrills/contracts/http';
import { MotifTags } from '../../../refutation/motif-tags';
import { WhenPipe } from '../../../time/when';
import { markedMove, opponentIn } from '../words';
import { FrameBoard } from './frame-board';
import { pictureOf } from './frames';

/** A mistake on a board, from the player's side, with its reason. The whole of it leads to that move of its game. */
@Component({
  selector: 'app-mistake-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FrameBoard, MotifTags, RouterLink, WhenPipe],
  template: `
    @let it = mistake();
    <div class="words stack tight">
      <p>
        <a [routerLink]="['/games', game().id]" [queryParams]="{ ply: it.ply }">
          <strong>{{ markedMove(it) }}</strong> against <bdi>{{ opponentIn(game()) }}</bdi>
        </a>
        @if (game().playedAt; as day) {
          &ngsp;<span class="small soft nowrap">{{ day | when: 'day' }}</span>
        }
      </p>
      <p class="reason"><app-motif-tags [motifs]="it.motifs.slice(0, 2)" />{{ it.reason }}</p>
    </div>
    <app-frame-board [frame]="picture()" [side]="game().side" />
  `,
  styles: `
    :host {
      --shadow: none;
      position: relative;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 0.75rem;
    }
    .words {
      order: 1;
    }
    a {
      margin-right: 0.25rem;
    }
    a::after {
      content: '';
      position: absolute;
      inset: 0;
      z-index: 1;
    }
    .reason {
      font-size: 0.9375rem;
      line-height: 1.45;
    }
  `,
})
export class MistakeCard {
  readonly game = input.required<OwnGame>();
  readonly mistake = input.required<GameMistake>();

  protected readonly markedMove = markedMove;
  protected readonly opponentIn = opponentIn;
  protected readonly picture = computed(() => pictureOf(this.mistake()));
}
