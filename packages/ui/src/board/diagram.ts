import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { explainSquare } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { Thumbnail } from './thumbnail';

/** A thumbnail of one square's explanation, as a picture beside words that stand without it. */
@Component({
  selector: 'app-diagram',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Thumbnail],
  host: { 'aria-hidden': 'true' },
  template: '<app-thumbnail [fen]="fen()" [marked]="[square()]" [arrows]="explained()" />',
  styles: ':host { display: block; }',
})
export class Diagram {
  readonly fen = input.required<string>();
  readonly square = input.required<SquareName>();

  protected readonly explained = computed(() => explainSquare(this.fen(), this.square()));
}
