import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PeriodPipe } from '../fair-play/period';
import { PersonLink } from '../people/person-link';

@Component({
  selector: 'app-strikes-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, Pager, PeriodPipe, PersonLink, QueryStatus, WhenPipe],
  host: { class: 'card stack', role: 'region', 'aria-label': 'Strikes' },
  template: `
    <h2>Strikes</h2>
    <app-query-status [of]="strikes" />
    @if (strikes.value(); as page) {
      @for (strike of page.strikes; track strike.version) {
        @let answers = strike.answers + (strike.answers === 1 ? ' answer' : ' answers');
        <div class="strike row apart">
          <div>
            <p>
              <strong>{{ answers }}</strong>, given {{ strike.period | period }}
            </p>
            <p class="small soft">
              Struck {{ strike.time | when }}
              @if (strike.operator; as operator) {
                by <app-person-link [person]="operator" />
              }
              @if (strike.reason) {
                · <bdi>{{ strike.reason }}</bdi>
              }
            </p>
          </div>
          @if (strike.undoneAt; as undoneAt) {
            <span class="tag">Undone {{ undoneAt | when }}</span>
          } @else {
            <app-action-dialog
              label="Undo"
              heading="Undo this strike?"
              reason="required"
              [subject]="'the strike of ' + answers"
              [request]="undo(strike.version)"
            >
              <p>What it struck counts again, unless another strike or a reset covers it.</p>
            </app-action-dialog>
          }
        </div>
      } @empty {
        <p class="soft">No answer has been struck.</p>
      }
      <app-pager label="Pages of strikes" [of]="strikes" />
    }
  `,
  styles: `
    .strike + .strike {
      padding-top: 1rem;
      border-top: 1px solid var(--line);
    }
    .strike > div {
      flex: 1 1 14rem;
      overflow-wrap: anywhere;
    }
  `,
})
export class StrikesCard {
  readonly memberId = input.required<string>();

  protected readonly strikes = pagedQuery((pageToken) =>
    request('GET /admin/members/:id/strikes', {
      params: { id: this.memberId() },
      query: { pageSize: 5, pageToken },
    }),
  );

  protected undo(version: number) {
    return ({ reason = '' }: Fields) =>
      request('POST /admin/members/:id/strikes/:version/undo', {
        params: { id: this.memberId(), version },
        body: { reason },
        confirmation: 'Strike undone.',
      });
  }
}
