import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { Icon } from '@chessdrills/ui/icon/icon';

/** What waits for an operator. A service that cannot say is shown as down among the services. */
@Component({
  selector: 'app-attention-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (items().length > 0) {
      <ul aria-label="Needs attention">
        @for (item of items(); track item.text) {
          <li>
            <app-icon name="alert" /> <a [routerLink]="item.page">{{ item.text }}</a>
          </li>
        }
      </ul>
    }
  `,
  styles: `
    ul {
      display: grid;
      gap: 0.5rem;
      padding: 0.9rem 1.1rem;
      border-radius: 18px;
      background: var(--mark-wash);
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.6rem;
    }
    a {
      color: inherit;
      font-weight: 600;
    }
  `,
})
export class AttentionList {
  private readonly libraries = query(() => request('GET /admin/statistics/libraries'));
  private readonly flags = query(() => request('GET /admin/flags', { query: { pageSize: 1 } }));

  protected readonly items = computed(() => {
    const { rankedPositions, publishedPositions, openReports } = this.libraries.value() ?? {};
    const flagged = this.flags.value()?.total;
    return [
      { page: 'libraries', text: rankedPositions === 0 && 'Ranked play has no positions: mark a library as ranked' },
      { page: 'libraries', text: publishedPositions === 0 && 'Practice has no positions: publish a library' },
      { page: 'flags', text: flagged && `Flagged records, withheld until you look: ${flagged}` },
      { page: 'reports', text: openReports && `Reports of bad questions: ${openReports}` },
    ].filter(({ text }) => text);
  });
}
