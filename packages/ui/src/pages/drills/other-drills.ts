import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { OpeningsDue, PlayerRecord, Ratings } from '@chessdrills/contracts/http';
import { OTHER_DRILLS, SERIES_ENTRIES, seriesOf, type OtherDrill } from '../../drill-tiles/drill-catalogue';
import { DrillRating } from '../../drill-tiles/drill-rating';
import { DrillTile } from '../../drill-tiles/drill-tile';
import { counted } from '../../numbers/quantities';
import { SecondsPipe } from '../../time/seconds';

const seconds = new SecondsPipe();

/** A way into each drill beside count the square, with the player's ratings and bests. */
@Component({
  selector: 'app-other-drills',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillRating, DrillTile],
  template: `
    @for (drill of drills; track drill) {
      <app-drill-tile [drill]="drill">
        <p>
          <app-drill-rating [drill]="drill" [ratings]="ratings()" />
          @if (drill === 'opening' && openings()?.due; as due) {
            <span class="tag mark">{{ due }} due</span>
          }
          @if (drill === 'mistake' && cards()) {
            <span class="tag mark">{{ cards() }} due</span>
          }
          @for (tag of tagsOf(drill); track tag) {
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
  readonly ratings = input.required<Ratings | undefined>();
  /** How many cards are due. */
  readonly cards = input.required<number>();

  protected readonly drills = OTHER_DRILLS;

  protected tagsOf(drill: OtherDrill): string[] {
    // Cards differ too much for one sitting's time to be set against another's.
    if (drill === 'mistake') return [];
    const fresh = drill === 'opening' && this.openings()?.fresh;
    const bests = seriesOf(drill).flatMap((series) => {
      const [time, points] = [this.record()?.personalBests[series], this.record()?.bestPoints[series]];
      const best = points === undefined ? time !== undefined && seconds.transform(time) : counted(points, 'point');
      return best ? `${SERIES_ENTRIES[series].bestLabel ?? 'Best'} ${best}` : [];
    });
    return fresh ? [`${fresh} to learn`, ...bests] : bests;
  }
}
