import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MemberPlaces } from '@chessdrills/contracts/http';
import { TABLE_NAMES } from '@chessdrills/ui/lists/list-names';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';

/** One of a member's places, with a link to its list. */
@Component({
  selector: 'app-place-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, RouterLink, SecondsPipe],
  host: { class: 'card' },
  template: `
    @let held = place();
    <p class="row apart">
      <a [routerLink]="['/rankings', held.table]" [queryParams]="{ month: held.edition?.month }">{{
        names[held.table]
      }}</a>&ngsp;
      <span class="tag" [class.mark]="held.rank <= 3">{{ held.rank }} of {{ held.total }}</span>
    </p>
    @if (held.score; as score) {
      <p class="small soft">
        <strong>{{ score.efficiency | seconds: 2 }}</strong> efficiency, from {{ score.answers | count: 'answer' }}
      </p>
    }
    @if (held.points; as points) {
      <p class="small soft">
        <strong>{{ points.meanPoints.toFixed(2) }}</strong> mean points, from
        {{ points.guesses | count: 'guess' : 'guesses' }}
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      align-content: start;
      gap: 0.25rem;
      padding: 0.85rem 1rem;
    }
    a {
      font-weight: 650;
    }
    strong {
      color: var(--ink);
    }
  `,
})
export class PlaceCard {
  readonly place = input.required<MemberPlaces['places'][number]>();

  protected readonly names = TABLE_NAMES;
}
