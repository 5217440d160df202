import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { LineExplanation } from './line-explanation';
import type { Scene } from './scene';
import { playingOf, type ShownLine, type Solution } from './solution';
import { alsoRight } from './words';

/** Why the answer is what it is. It plays a line out on the board, after the scene's own move. */
@Component({
  selector: 'app-tactic-explanation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LineExplanation],
  template: `
    <app-line-explanation
      [moves]="moves()"
      [asked]="1"
      [playing]="playing()"
      [motifs]="solution().motifs"
      [reason]="reason()"
      [miss]="solution().wrongReply?.reason"
    />
  `,
  styles: ':host { flex: none; }',
})
export class TacticExplanation {
  readonly scene = input.required<Scene>();
  readonly solution = input.required<Solution>();
  readonly line = input.required<ShownLine>();

  protected readonly moves = computed(() => [this.scene().move, ...this.line().moves]);
  protected readonly playing = computed(() => playingOf(this.line(), this.solution()));
  protected readonly reason = computed(() => `${this.solution().reason} ${alsoRight(this.solution())}`);
}
