import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { Store } from '@ngrx/store';
import { MotifTags } from '../../../refutation/motif-tags';
import { MoveStepper } from '../playback/move-stepper';
import { PlaybackActions } from '../playback/playback';
import type { Scene } from './scene';
import { playingOf, type ShownLine, type Solution } from './solution';
import { alsoRight } from './words';

/** Why the answer is what it is. It plays a line out on the board, after the scene's own move. */
@Component({
  selector: 'app-tactic-explanation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MotifTags, MoveStepper],
  template: `
    @let it = solution();
    @if (line().moves.length) {
      <app-move-stepper label="The line" [moves]="moves()" [asked]="1" />
    }
    <p><app-motif-tags [motifs]="it.motifs" />{{ it.reason }} {{ alsoRight(it) }}</p>
    @if (it.wrongReply; as wrong) {
      <p class="miss">{{ wrong.reason }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: none;
      gap: var(--panel-gap);
    }
    p {
      padding: 0 4px;
      line-height: 1.4;
    }
    .miss {
      color: var(--miss);
    }
  `,
})
export class TacticExplanation {
  readonly scene = input.required<Scene>();
  readonly solution = input.required<Solution>();
  readonly line = input.required<ShownLine>();

  protected readonly moves = computed(() => [this.scene().move, ...this.line().moves]);
  protected readonly alsoRight = alsoRight;

  constructor() {
    const store = inject(Store);
    effect(() => {
      const { from, to, restAt } = playingOf(this.line(), this.solution());
      untracked(() => store.dispatch(PlaybackActions.played({ from: from + 1, to: to + 1, restAt: restAt + 1 })));
    });
  }
}
