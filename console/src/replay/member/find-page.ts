import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { NamedMembers } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Address } from '../address';

@Component({
  selector: 'app-find-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [QueryStatus, RouterLink],
  host: { class: 'card stack' },
  template: `
    <form role="search" (input)="address.take($event)" (submit)="$event.preventDefault()">
      <label class="field">
        <span>Find a member by name</span>
        <input
          type="search"
          name="search"
          maxlength="256"
          autocomplete="off"
          [value]="address.fields()['search'] ?? ''"
        />
      </label>
    </form>
    <app-query-status [of]="found" />
    @if (found.value(); as page) {
      <p role="status" [class]="page.total ? 'small soft' : 'empty'">{{ summary(page) }}</p>
      <ul>
        @for (member of page.members; track member.id) {
          <li>
            <a [routerLink]="member.id"
              ><bdi>{{ member.username }}</bdi></a
            >
            @if (member.simulated) {
              <span class="tag">simulated</span>
            }
          </li>
        }
      </ul>
    }
  `,
  styles: `
    ul {
      columns: 16rem;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      break-inside: avoid;
    }
    a {
      padding: 0.5rem 0;
      font-weight: 650;
    }
  `,
})
export class FindPage {
  protected readonly address = new Address();
  protected readonly found = query(() =>
    request('GET /replay/members', { query: { search: this.address.fields()['search'] } }),
  );

  protected summary({ members, total }: NamedMembers): string {
    if (total === 0) return 'No member has such a name.';
    return counted(total, 'member') + (total > members.length ? `, of whom these are the first ${members.length}` : '');
  }
}
