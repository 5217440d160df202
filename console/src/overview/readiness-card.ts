import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Readiness } from '@chessdrills/contracts/http';
import { CHECK_TITLES, type CheckName, type CheckState } from '@chessdrills/contracts/http/readiness';
import { request } from '@chessdrills/ui/api/request';
import { Icon } from '@chessdrills/ui/icon/icon';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { TestMailForm } from './test-mail-form';

const STATES = {
  ready: { label: 'Ready', tag: 'brand', icon: 'tick' },
  attention: { label: 'To do', tag: 'mark', icon: 'alert' },
  urgent: { label: 'Urgent', tag: 'warn', icon: 'cross' },
} as const satisfies Record<CheckState, unknown>;

/** Where an operator sees to each. The others are mended on the server. */
const PAGES: Partial<Record<CheckName, string>> = {
  policies: 'policies',
  payments: 'billing',
  positions: 'libraries',
  flags: 'flags',
  reports: 'reports',
};

const rowOf = (check: Readiness['checks'][number]) => ({
  ...check,
  ...STATES[check.state],
  title: CHECK_TITLES[check.name],
  page: PAGES[check.name],
});

@Component({
  selector: 'app-readiness-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, NgTemplateOutlet, QueryStatus, RouterLink, TestMailForm],
  template: `
    <section class="card stack" aria-labelledby="readiness">
      <h2 id="readiness">Readiness</h2>
      <app-query-status [of]="readiness" />
      @if (readiness.value()) {
        @if (unready().length > 0) {
          <ul aria-label="Needs attention">
            <ng-container *ngTemplateOutlet="rows; context: { $implicit: unready() }" />
          </ul>
        } @else {
          <p>Everything is ready. You will be mailed if something becomes urgent.</p>
        }
        <details>
          <summary>{{ ready().length }} of {{ ready().length + unready().length }} checks are in order</summary>
          <ul aria-label="In order">
            <ng-container *ngTemplateOutlet="rows; context: { $implicit: ready() }" />
          </ul>
        </details>
        <details>
          <summary>Send a test message</summary>
          <app-test-mail-form />
        </details>
      }
    </section>

    <ng-template #rows let-checks>
      @for (check of checks; track check.name) {
        <li>
          <span class="tag" [class]="check.tag"><app-icon [name]="check.icon" /> {{ check.label }}</span>
          @if (check.page) {
            <a class="title" [routerLink]="check.page">{{ check.title }}</a>
          } @else {
            <span class="title">{{ check.title }}</span>
          }
          <p>{{ check.summary }}</p>
        </li>
      }
    </ng-template>
  `,
  styles: `
    ul {
      display: grid;
      gap: 0.7rem;
    }
    li {
      display: grid;
      grid-template-columns: 5.25rem 8rem 1fr;
      gap: 0.15rem 0.6rem;
      align-items: baseline;
      justify-items: start;
    }
    li p {
      overflow-wrap: anywhere;
    }
    .tag {
      align-self: start;
      margin-top: 0.1rem;
    }
    .title {
      font-weight: 650;
    }
    summary {
      width: fit-content;
      color: var(--brand);
      font-weight: 600;
      cursor: pointer;
    }
    details[open] summary {
      margin-bottom: 0.75rem;
    }
    @media (max-width: 40rem) {
      li {
        grid-template-columns: 5.25rem 1fr;
      }
      li p {
        grid-column: 1 / -1;
      }
    }
  `,
})
export class ReadinessCard {
  protected readonly readiness = query(() => request('GET /admin/readiness'), { pollMillis: () => 30_000 });
  protected readonly ready = computed(() => this.inState('ready'));
  protected readonly unready = computed(() => [...this.inState('urgent'), ...this.inState('attention')]);

  private inState(wanted: CheckState) {
    return (this.readiness.value()?.checks ?? []).filter(({ state }) => state === wanted).map(rowOf);
  }
}
