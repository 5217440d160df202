import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ServiceHealth } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { Change } from '@chessdrills/ui/remote/change';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-rebuild-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  template: `
    <section class="card stack" aria-labelledby="rebuild">
      <h2 id="rebuild">Rebuild a view</h2>
      <p class="soft">
        A view is worked out again from its log, one member at a time, and goes on serving meanwhile. The lists come
        from ranking’s views.
      </p>
      <form (submit)="rebuild($event, chosen.value)">
        <label class="field">
          <span>View</span>
          <select #chosen>
            @for (view of views(); track view.label) {
              <option>{{ view.label }}</option>
            }
          </select>
        </label>
        <button class="button">Rebuild</button>
      </form>
      <app-notice [failure]="change.failure()" />
      <div class="stack tight" role="status">
        @for (view of views(); track view.label) {
          @if (view.rebuild; as rebuild) {
            <label class="stack tight small">
              @if (rebuild.total) {
                Rebuilding {{ view.label }}, {{ rebuild.done }} of {{ rebuild.total }} streams
              } @else {
                Building {{ view.label }}, {{ rebuild.done }} streams so far
              }
              <progress [attr.value]="rebuild.total ? rebuild.done : null" [max]="rebuild.total || 1"></progress>
            </label>
          }
        }
      </div>
    </section>
  `,
  styles: `
    form {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 0.75rem;
    }
    [role='status']:empty {
      position: absolute;
    }
  `,
})
export class RebuildCard {
  readonly services = input.required<ServiceHealth[]>();

  protected readonly change = new Change();
  /** Ranking's come first. */
  protected readonly views = computed(() =>
    [...this.services()]
      .reverse()
      .flatMap(({ name: service, readers }) =>
        readers
          .filter(({ rebuildable }) => rebuildable)
          .map(({ name: view, rebuild }) => ({ label: `${service}: ${view}`, body: { service, view }, rebuild })),
      ),
  );

  protected rebuild(event: Event, label: string): void {
    event.preventDefault();
    const body = this.views().find((view) => view.label === label)?.body;
    if (body)
      void this.change.send(request('POST /admin/views/rebuild', { body, confirmation: 'The rebuild has begun.' }));
  }
}
