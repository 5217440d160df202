import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Icon } from '@chessdrills/ui/icon/icon';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { scoreOf } from '@chessdrills/ui/sets/score';
import { DueTag } from './due-tag';

@Component({
  selector: 'app-sets-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, DueTag, Icon, QueryStatus, RouterLink],
  host: { class: 'page medium' },
  templateUrl: './sets-page.html',
  styles: `
    ul {
      --gap: 0.6rem;
    }
    a.card {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.5rem;
      padding-block: 0.9rem;
      color: inherit;
      text-decoration: none;
    }
    a.card:hover {
      border-color: var(--brand);
    }
    a.card .row {
      gap: 0.25rem 0.75rem;
    }
  `,
})
export default class SetsPage {
  protected readonly sets = query(() => request('GET /sets'));
  protected readonly scoreOf = scoreOf;
}
