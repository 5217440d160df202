import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import { DISTANCES, LISTS } from '@chessdrills/drills';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';

const GROUPS = [
  { drill: 'Count the square', tables: LISTS.map((list) => ({ path: list, name: LIST_NAMES[list] })) },
  { drill: 'Guess the result', tables: DISTANCES.map((moves) => ({ path: `result${moves}`, name: `${moves} moves` })) },
];

@Component({
  selector: 'app-rankings-heading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterLinkActive],
  host: { class: 'row apart' },
  template: `
    <h1>Rankings</h1>
    <nav aria-label="Lists">
      @for (group of groups; track group.drill) {
        <div role="group" [attr.aria-label]="group.drill">
          <p class="small soft" aria-hidden="true">{{ group.drill }}</p>
          <div class="segments">
            @for (table of group.tables; track table.path) {
              <a
                [routerLink]="['/rankings', table.path]"
                queryParamsHandling="preserve"
                routerLinkActive
                ariaCurrentWhenActive="page"
              >
                {{ table.name }}
              </a>
            }
          </div>
        </div>
      }
    </nav>
  `,
  styles: `
    nav {
      display: flex;
      flex: 0 1 28rem;
      gap: 0.5rem;
    }
    nav > div {
      flex: auto;
    }
    p {
      padding: 0 4px 2px;
    }
  `,
})
export class RankingsHeading {
  protected readonly groups = GROUPS;
}
