import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Notice } from '@chessdrills/ui/notice/notice';
import type { Run } from './run';

/** A run's progress, with a way to cancel it, and its failure. A quick rerun shows nothing, so the page keeps still. */
@Component({
  selector: 'app-run-status',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  host: { class: 'contents' },
  template: `
    @if (of().failure(); as failure) {
      <app-notice [failure]="failure" [retryable]="!failure.outage" (retry)="of().start()" />
    }
    @let working = of().phase() === 'working';
    @if (isShown()) {
      <div class="row">
        <p role="status">{{ working ? doing() : 'The replay was stopped.' }}</p>
        @if (working) {
          <progress aria-label="Events replayed" [attr.value]="share()"></progress>
        }
        <button type="button" class="button compact" (click)="working ? of().cancel() : of().start()">
          {{ working ? 'Cancel' : 'Run again' }}
        </button>
      </div>
    }
  `,
  styles: `
    div {
      justify-content: space-between;
      padding: 0.5rem 0.5rem 0.5rem 0.9rem;
      border-radius: 12px;
      background: var(--brand-wash);
    }
    progress {
      flex: 1 1 6rem;
    }
  `,
})
export class RunStatus {
  readonly of = input.required<Run>();

  protected readonly isShown = computed(() => {
    const run = this.of();
    if (run.phase() !== 'working') return run.phase() === 'cancelled' || run.failure()?.outage;
    return !run.result() || run.isSlow();
  });
  protected readonly share = computed(() => {
    const { eventsRead = 0, eventsTotal = 0 } = this.of().progress() ?? {};
    return eventsTotal ? eventsRead / eventsTotal : null;
  });
  protected readonly doing = computed(() => {
    const run = this.of();
    return run.isSlow() && run.progress()?.state === 'waiting' ? 'Waiting for other replays…' : 'Replaying…';
  });
}
