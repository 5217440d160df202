import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Store } from '@ngrx/store';
import { playback } from '../playback/playback';
import { framesOf, type Scene } from '../tactics/scene';
import { TacticBoard } from '../tactics/tactic-board';
import type { Part } from './parts';

/** It takes the player's move, and then shows a part of the verdict. */
@Component({
  selector: 'app-mistake-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [TacticBoard],
  template: `
    <app-tactic-board
      [scene]="part()?.scene ?? scene()"
      [open]="open()"
      [sent]="given()"
      [line]="part()?.line"
      [game]="ownMove()"
      (replied)="moved.emit($event)"
    />
  `,
  styles: ':host { display: block; }',
})
export class MistakeBoard {
  readonly scene = input.required<Scene<'mistake'> | null>();
  readonly open = input.required<boolean>();
  /** The player's move, from when it is sent. */
  readonly given = input.required<string | undefined>();
  readonly part = input.required<Part | undefined>();
  readonly moved = output<string>();

  private readonly stepped = inject(Store).selectSignal(playback.selectPly);
  /** Before a part's first position, the board still shows the player's move. */
  protected readonly ownMove = computed(() => {
    const [scene, given] = [this.scene(), this.given()];
    const isBeforePart = this.part() && (this.stepped() ?? -1) < 0;
    return scene && isBeforePart ? framesOf(scene, given ? [given] : []).at(-1) : undefined;
  });
}
