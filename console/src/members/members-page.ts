import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input, linkedSignal } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from '../people/person-link';
import { MemberTags } from './member-tags';

@Component({
  selector: 'app-members-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MemberTags, Pager, PersonLink, QueryStatus, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './members-page.html',
  styles: `
    form {
      grid-template-columns: 2fr 1fr 1fr;
    }
    app-person-link {
      margin-right: 0.5rem;
    }
    @media (max-width: 639px) {
      form {
        grid-template-columns: 1fr 1fr;
      }
      label:first-child {
        grid-column: 1 / -1;
      }
    }
  `,
})
export default class MembersPage {
  readonly search = input<string>();
  readonly role = input<string>();
  readonly suspended = input<string>();

  private readonly location = inject(Location);
  protected readonly filters = linkedSignal<Fields>(() => ({
    search: this.search(),
    role: this.role(),
    suspended: this.suspended(),
  }));
  protected readonly found = pagedQuery((pageToken) =>
    request('GET /admin/members', { query: { ...this.filters(), pageSize: 25, pageToken } }),
  );

  protected filter({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    this.filters.update((filters) => ({ ...filters, [name]: value }));
  }

  /** So that Back returns to this search. A navigation would take the focus from the form. */
  protected keepInAddress(): void {
    const given = Object.entries(this.filters()).flatMap(([name, value]) => (value ? [[name, value]] : []));
    this.location.replaceState('/console/members', new URLSearchParams(given).toString(), this.location.getState());
  }
}
