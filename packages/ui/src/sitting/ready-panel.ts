import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import type { Series } from '@chessdrills/drills';
import type { Failure } from '../api/failure';
import { Autofocus } from '../keyboard/autofocus';
import { MainAction } from '../keyboard/main-action';
import { Notice } from '../notice/notice';
import { rankedPage } from './ranked-pages';

/** Waits for a press, under the drill's choices and rules, or leads to a ranked question that was left open. */
@Component({
  selector: 'app-ready-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, MainAction, Notice, RouterLink],
  host: { class: 'panel' },
  template: `
    <div class="panel-body">
      <app-notice [failure]="failure()" retryable (retry)="retry.emit()" />
      @if (elsewhere(); as page) {
        <h2>Your clock is running</h2>
        <p id="left-open">
          You left a ranked question open in <strong>{{ page.name }}</strong>. It is scored as a timeout unless you
          answer it in time, and no other question opens until then.
        </p>
      } @else {
        @if (record()?.openRanked) {
          <h2>Your clock is running</h2>
          <p>You left a ranked question open. It is scored as a timeout unless you answer it in time.</p>
        }
        <ng-content />
      }
    </div>
    <div class="panel-actions">
      @if (elsewhere(); as page) {
        <a
          class="button primary"
          appAutofocus
          aria-describedby="left-open"
          [routerLink]="page.path"
          [queryParams]="page.queryParams"
          >Go to that question</a
        >
      } @else if (record(); as record) {
        @if (answered() && !record.openRanked) {
          <button type="button" class="button" (click)="started.emit(true)">Start over</button>
        }
        <button type="button" class="button primary" (appMainAction)="started.emit(false)">
          {{ action() }} <kbd class="with-keyboard" aria-hidden="true">Enter</kbd>
        </button>
      } @else {
        <button type="button" class="button primary" disabled>Loading…</button>
      }
    </div>
  `,
})
export class ReadyPanel {
  readonly record = input.required<PlayerRecord | null>();
  readonly series = input.required<Series | undefined>();
  readonly ranked = input.required<boolean>();
  /** Answers so far in an unfinished sitting of this kind. */
  readonly answered = input.required<number>();
  readonly failure = input.required<Failure | null>();
  readonly retry = output();
  /** True to drop the unfinished sitting. */
  readonly started = output<boolean>();

  protected readonly elsewhere = computed(() => {
    const open = this.record()?.openRanked;
    return open && open.series !== this.series() ? rankedPage(open.series) : null;
  });
  protected readonly action = computed(() => {
    if (this.record()?.openRanked) return 'Back to the question';
    if (this.answered()) return `Start question ${this.answered() + 1}`;
    return this.ranked() ? 'Start the clock' : 'Start';
  });
}
