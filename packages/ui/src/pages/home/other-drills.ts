import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { OpeningsDue, PlayerRecord } from '@chessdrills/contracts/http';
import { OTHER_DRILLS, type OtherDrill } from '../../drill-tiles/drill-names';
import { DrillTile } from '../../drill-tiles/drill-tile';
import { counted } from '../../libraries/figures';
import { SecondsPipe } from '../../time/seconds';

const seconds = new SecondsPipe();
const inTime = (label: string, best?: number) => (best === undefined ? [] : [`${label} ${seconds.transform(best)}`]);
const inPoints = (moves: number, best?: number) =>
  best === undefined ? [] : [`Best at ${moves} moves: ${counted(best, 'point')}`];

/** A way into each drill beside count the square, with the player's bests. */
@Component({
  selector: 'app-other-drills',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillTile],
  template: `
    @for (drill of drills; track drill) {
      <app-drill-tile [drill]="drill">
        <p>
          @if (drill === 'opening' && openings()?.due; as due) {
            <span class="tag mark">{{ due }} due</span>
          }
          @for (tag of tags()[drill]; track tag) {
            <span class="tag brand">{{ tag }}</span>
          }
        </p>
      </app-drill-tile>
    }
  `,
  styles: `
    p {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.4rem;
    }
  `,
})
export class OtherDrills {
  readonly record = input.required<PlayerRecord | null>();
  readonly openings = input.required<OpeningsDue | undefined>();

  protected readonly drills = OTHER_DRILLS;
  protected readonly tags = computed((): Record<OtherDrill, string[]> => {
    const { personalBests: times, bestPoints: points } = this.record() ?? {};
    const fresh = this.openings()?.fresh;
    return {
      board: [...inTime('Best', times?.board), ...inTime('Best by quarters', times?.quadrant)],
      hanging: inTime('Best', times?.hanging),
      result: [...inPoints(5, points?.result5), ...inPoints(10, points?.result10)],
      opening: [...(fresh ? [`${fresh} to learn`] : []), ...inTime('Best', times?.opening)],
    };
  });
}
