import { ChangeDetectionStrategy, Component, effect, inject, input, untracked } from '@angular/core';
import type { Motif } from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import { MotifTags } from '../../../refutation/motif-tags';
import { MoveStepper } from '../playback/move-stepper';
import { PlaybackActions } from '../playback/playback';
import type { Playing } from './solution';

/** A line with its reason. It plays the line out on the board. */
@Component({
  selector: 'app-line-explanation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MotifTags, MoveStepper],
  template: `
    @if (moves().length > asked()) {
      <app-move-stepper label="The line" [moves]="moves()" [asked]="asked()" />
    }
    <p><app-motif-tags [motifs]="motifs()" />{{ reason() }}</p>
    @if (miss(); as miss) {
      <p class="miss">{{ miss }}</p>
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
export class LineExplanation {
  /** The scene's own move, and then the line. */
  readonly moves = input.required<string[]>();
  /** How many of them were part of the question. */
  readonly asked = input(0);
  readonly playing = input.required<Playing>();
  readonly motifs = input.required<readonly Motif[]>();
  readonly reason = input.required<string>();
  /** What was wrong with the player's answer. */
  readonly miss = input<string>();

  constructor() {
    const store = inject(Store);
    effect(() => {
      const { from, to, restAt } = this.playing();
      untracked(() => store.dispatch(PlaybackActions.played({ from: from + 1, to: to + 1, restAt: restAt + 1 })));
    });
  }
}
