import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { AuditArea } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from '../people/person-link';
import { erasedSummary } from './erased-summary';

const AREAS: { value: AuditArea; label: string }[] = [
  { value: 'member', label: 'Accounts' },
  { value: 'membership', label: 'Memberships' },
  { value: 'record', label: 'Records' },
  { value: 'library', label: 'Libraries' },
  { value: 'site', label: 'The site' },
];

@Component({
  selector: 'app-audit-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PersonLink, QueryStatus, RouterLink, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './audit-page.html',
  styles: `
    .field {
      width: 13rem;
    }
    .row {
      align-items: end;
    }
    .wide {
      width: 50%;
      overflow-wrap: anywhere;
    }
  `,
})
export default class AuditPage {
  /** The filters are in the address, so that a member's page can link here. */
  readonly area = input<AuditArea>();
  readonly member = input<string>();

  private readonly router = inject(Router);
  protected readonly areas = AREAS;
  protected readonly erasedSummary = erasedSummary;
  protected readonly log = pagedQuery((pageToken) =>
    request('GET /admin/audit', {
      query: { area: this.area(), member: this.member(), pageToken },
    }),
  );

  protected showArea(area: string): void {
    void this.router.navigate([], { queryParams: { area: area || null }, queryParamsHandling: 'merge' });
  }
}
