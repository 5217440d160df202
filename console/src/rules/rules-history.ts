import { ChangeDetectionStrategy, Component } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from '../people/person-link';
import { differences } from './differences';

@Component({
  selector: 'app-rules-history',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PersonLink, QueryStatus, WhenPipe],
  host: { class: 'card stack', role: 'region', 'aria-label': 'History' },
  template: `
    <h2>History</h2>
    <app-query-status [of]="history" />
    @if (history.value(); as page) {
      @if (page.changes.length) {
        <table class="records">
          <thead>
            <tr>
              <th scope="col">When</th>
              <th scope="col">List</th>
              <th scope="col">Change</th>
              <th scope="col">By</th>
            </tr>
          </thead>
          <tbody>
            @for (change of page.changes; track change.version) {
              <tr>
                <td class="nowrap">{{ change.time | when }}</td>
                <td>
                  <span class="tag">{{ listNames[change.list] }}</span>
                </td>
                <td class="wide text">
                  @for (difference of differences(change.previousRules, change.rules); track difference) {
                    <p>{{ difference }}</p>
                  }
                  @if (change.reason) {
                    <p class="small soft">
                      <bdi>{{ change.reason }}</bdi>
                    </p>
                  }
                </td>
                <td class="text" data-label="By">
                  @if (change.operator; as operator) {
                    <app-person-link [person]="operator" />
                  }
                </td>
              </tr>
            }
          </tbody>
        </table>
        <app-pager [of]="history" />
      } @else {
        <p class="soft">The rules have never been changed.</p>
      }
    }
  `,
  styles: `
    .text {
      overflow-wrap: anywhere;
    }
  `,
})
export class RulesHistory {
  protected readonly listNames = LIST_NAMES;
  protected readonly differences = differences;
  protected readonly history = pagedQuery((pageToken) =>
    request('GET /admin/rules/changes', { query: { pageSize: 10, pageToken } }),
  );
}
