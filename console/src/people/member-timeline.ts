import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { TimelineSource } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from './person-link';

@Component({
  selector: 'app-member-timeline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PersonLink, QueryStatus, WhenPipe],
  host: { class: 'stack' },
  template: `
    <app-query-status [of]="timeline" />
    @if (timeline.value(); as page) {
      @if (page.entries.length > 0) {
        <ol aria-label="Events">
          @for (entry of page.entries; track entry.source + entry.version) {
            <li [class.play]="entry.source === 'drill' && !entry.action">
              <time class="small soft" [attr.datetime]="entry.time">{{ entry.time | when }}</time>
              <div>
                <p>{{ entry.summary }}</p>
                <!-- One action may cause several events, and is named under the first. -->
                @if (entry.action?.id !== page.entries[$index + 1]?.action?.id && entry.action?.operator; as operator) {
                  <p class="small soft">
                    By <app-person-link [person]="operator" />
                    @if (entry.action?.reason; as reason) {
                      · “<bdi>{{ reason }}</bdi
                      >”
                    }
                  </p>
                }
              </div>
            </li>
          }
        </ol>
      } @else {
        <p class="empty">Nothing of this kind has happened.</p>
      }
      <app-pager [of]="timeline" />
    }
  `,
  styles: `
    li {
      position: relative;
      display: grid;
      align-items: baseline;
      gap: 0 1rem;
      margin-left: 5px;
      padding: 0 0 0.75rem 1.25rem;
      border-left: 2px solid var(--line);
    }
    li::before {
      content: '';
      position: absolute;
      top: 0.4rem;
      left: -7px;
      width: 12px;
      height: 12px;
      border: 2px solid var(--card);
      border-radius: 50%;
      background: var(--brand);
    }
    .play::before {
      background: var(--line-strong);
    }
    @media (min-width: 640px) {
      li {
        grid-template-columns: 8.5rem minmax(0, 1fr);
      }
    }
  `,
})
export class MemberTimeline {
  readonly memberId = input.required<string>();
  /** Empty for all. */
  readonly source = input.required<TimelineSource | ''>();

  protected readonly timeline = pagedQuery((pageToken) =>
    request('GET /admin/members/:id/timeline', {
      params: { id: this.memberId() },
      query: { source: this.source() || undefined, pageSize: 25, pageToken },
    }),
  );
}
