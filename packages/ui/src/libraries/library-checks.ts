import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Library } from '@chessdrills/contracts/http';
import { CATALOGUE } from '../drill-tiles/drill-catalogue';
import { CountPipe } from '../numbers/quantities';

/** How far the engine has got, until it has checked the whole library for every drill that needs it. */
@Component({
  selector: 'app-library-checks',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe],
  host: { class: 'stack tight soft small' },
  template: `
    <p>These drills ask only what the engine has checked. It goes on as they are played, and keeps a little ahead.</p>
    <ul>
      @for (drill of drills(); track drill.name) {
        <li>{{ drill.name }} – {{ drill.checked | count }} of {{ library().games | count }} checked</li>
      }
    </ul>
  `,
  styles: `
    ul {
      margin: 0;
      padding-left: 1.25rem;
    }
  `,
})
export class LibraryChecks {
  readonly library = input.required<Library>();

  protected readonly drills = computed(() =>
    Object.entries(CATALOGUE).flatMap(([drill, { name }]) => {
      const checked = this.library().checkedGames[drill];
      return checked === undefined ? [] : { name, checked };
    }),
  );
}

export const hasUnchecked = ({ games, checkedGames }: Library) =>
  Object.values(checkedGames).some((checked) => checked < games);
