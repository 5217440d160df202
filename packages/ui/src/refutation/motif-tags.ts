import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Motif } from '@chessdrills/chess';
import { MOTIF_NAMES } from './motif-names';

/** The names of a refutation's motifs, to stand in a line of text before its reason. */
@Component({
  selector: 'app-motif-tags',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (motif of motifs(); track motif) {
      <span class="tag warn">{{ names[motif] }}<span class="visually-hidden">.</span></span>
    }
  `,
  styles: `
    .tag {
      position: relative;
      margin-right: 0.35rem;
      vertical-align: 0.1em;
    }
  `,
})
export class MotifTags {
  readonly motifs = input.required<readonly Motif[]>();

  protected readonly names = MOTIF_NAMES;
}
