import { ChangeDetectionStrategy, Component, inject, type OnDestroy } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { Notice } from '../../notice/notice';
import { DrillForms } from './drill-forms';
import { ErrorBreakdown } from './error-breakdown';
import { History } from './history';
import { answersText } from './measures';
import { ProgressPageActions } from './progress.actions';
import { progress } from './progress.reducer';
import { Trends } from './trends';
import { WhatToTrain } from './what-to-train';

@Component({
  selector: 'app-progress-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillForms, ErrorBreakdown, History, Notice, RouterLink, Trends, WhatToTrain],
  host: { class: 'page' },
  template: `
    <div class="row apart">
      <h1>Your progress</h1>
      @if (report()?.answers; as answers) {
        <p class="soft">From {{ answersText(answers) }}</p>
      }
    </div>
    @if (failure(); as failure) {
      <app-notice [failure]="failure" retryable (retry)="load()" />
    } @else if (report(); as report) {
      @if (report.answers) {
        <app-what-to-train [report]="report" />
        @if (report.trends.length) {
          <app-trends [trends]="report.trends" [penaltySeconds]="report.penaltySeconds" />
        }
        @if (report.bySquare.tallies.length) {
          <app-error-breakdown [report]="report" />
        }
        <app-drill-forms [trends]="report.trends" />
        <app-history />
      } @else {
        <div class="card row apart">
          <div class="stack tight">
            <h2>Nothing to show yet</h2>
            <p class="soft">After a sitting or two you will see your speed, where you miscount, and what to train.</p>
          </div>
          <a class="button primary" routerLink="/drill/level/1">Play a first sitting</a>
        </div>
      }
    } @else {
      <p class="empty" role="status">Loading…</p>
    }
  `,
  styles: `
    :host {
      gap: clamp(1.5rem, 4vw, 2.25rem);
    }
    app-what-to-train {
      margin-top: -0.75rem;
    }
  `,
})
export class ProgressPage implements OnDestroy {
  private readonly store = inject(Store);
  protected readonly report = this.store.selectSignal(progress.selectReport);
  protected readonly failure = this.store.selectSignal(progress.selectReportFailure);
  protected readonly answersText = answersText;

  constructor() {
    this.load();
  }

  ngOnDestroy(): void {
    this.store.dispatch(ProgressPageActions.left());
  }

  protected load(): void {
    this.store.dispatch(ProgressPageActions.opened());
  }
}
