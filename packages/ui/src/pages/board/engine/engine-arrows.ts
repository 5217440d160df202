import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MoveArrow } from '../../../board/move-arrow';
import { openingArrows } from '../../../engine/opening-arrows';
import { RefutationArrows } from '../../../refutation/refutation-arrows';
import { BoardAnalysis } from './board-analysis';

/** The best move, and either what punishes the last move or the threat. */
@Component({
  selector: 'app-engine-arrows',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MoveArrow, RefutationArrows],
  template: `
    @if (analysis.findings().best?.line?.[0]; as san) {
      <app-move-arrow [san]="san" />
    }
    <app-refutation-arrows [arrows]="arrows()" />
  `,
})
export class EngineArrows {
  protected readonly analysis = inject(BoardAnalysis);

  protected readonly arrows = computed(() => {
    const { judgement, threat } = this.analysis.findings();
    const shown = (this.analysis.preferred() === 'mistake' && judgement?.refutation) || threat;
    return shown ? openingArrows(shown) : [];
  });
}
