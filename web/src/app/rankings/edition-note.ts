import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Ranking } from '@chessdrills/contracts/http';
import { monthName } from '@chessdrills/ui/lists/list-names';

/** Says what a month's edition counts. */
@Component({
  selector: 'app-edition-note',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'small soft' },
  template: `
    @let month = nameOf(edition().month);
    @if (edition().finished) {
      <p>This counts all ranked play of {{ month }} (UTC), under the rules that the month ended with.</p>
    } @else {
      <p>
        This counts all ranked play of {{ month }} (UTC) so far. A reset does not clear it, and everyone starts afresh
        next month.
      </p>
    }
  `,
})
export class EditionNote {
  readonly edition = input.required<NonNullable<Ranking['edition']>>();

  protected readonly nameOf = monthName;
}
