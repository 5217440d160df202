import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Ratings, TodayPlan } from '@chessdrills/contracts/http';
import type { DrillName } from '@chessdrills/drills';
import { Thumbnail } from '../../board/thumbnail';
import { entryOf } from '../../drill-tiles/count-entry';
import { OTHER_DRILLS } from '../../drill-tiles/drill-catalogue';
import { DrillRating } from '../../drill-tiles/drill-rating';

/** The drills that have reviews in place of a rating. They come last. */
const REVIEWS: Partial<Record<DrillName, keyof TodayPlan['due']>> = { mistake: 'cards', opening: 'openings' };

const DRILLS = (['count', ...OTHER_DRILLS] as const)
  .map((drill) => ({ drill, ...entryOf(drill), reviews: REVIEWS[drill] }))
  .sort((a, b) => Number(Boolean(a.reviews)) - Number(Boolean(b.reviews)));

/** Every drill in one tap, with the player's rating in it or what is due. */
@Component({
  selector: 'app-drill-links',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillRating, RouterLink, Thumbnail],
  template: `
    @for (entry of drills; track entry.drill) {
      <a class="card" [routerLink]="entry.path">
        <app-thumbnail aria-hidden="true" [fen]="entry.tile.fen" [marked]="entry.tile.marked" />
        <div>
          <strong>{{ entry.name }}</strong>
          <app-drill-rating [drill]="entry.drill" [ratings]="ratings()" />
          @if (entry.reviews && due()?.[entry.reviews]; as count) {
            <span class="tag mark">{{ count }} due</span>
          }
        </div>
      </a>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: clamp(0.5rem, 1.5vw, 1rem);
    }
    a {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.75rem;
      min-height: 62px;
      padding: 0.35rem 0.75rem;
      border-radius: 14px;
      color: inherit;
      text-decoration: none;
    }
    a:hover {
      border-color: var(--brand);
    }
    div {
      display: grid;
      justify-items: start;
      gap: 0.2rem;
    }
    strong {
      font-weight: 650;
      line-height: 1.2;
    }
    app-thumbnail {
      display: none;
    }
    @media (min-width: 560px) {
      a {
        padding: 10px;
      }
      app-thumbnail {
        display: block;
        flex: 0 0 80px;
      }
    }
    @media (min-width: 1000px) {
      :host {
        grid-template-columns: repeat(4, minmax(0, 1fr));
      }
    }
  `,
})
export class DrillLinks {
  readonly ratings = input.required<Ratings | undefined>();
  readonly due = input.required<TodayPlan['due'] | undefined>();

  protected readonly drills = DRILLS;
}
