import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '../../api/request';
import { Notice } from '../../notice/notice';
import { query } from '../../remote/query';
import { ErrorBreakdown } from './error-breakdown';
import { History } from './history';
import { answersText } from './measures';
import { MotifBreakdown } from './motif-breakdown';
import { Ratings } from './ratings';
import { Trends } from './trends';
import { WhatToTrain } from './what-to-train';

@Component({
  selector: 'app-progress-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ErrorBreakdown, History, MotifBreakdown, Notice, Ratings, RouterLink, Trends, WhatToTrain],
  host: { class: 'page' },
  template: `
    <div class="row apart">
      <h1>Your progress</h1>
      @if (report()?.answers; as answers) {
        <p class="soft">From {{ answersText(answers) }}</p>
      }
    </div>
    @if (progress.failure(); as failure) {
      <app-notice [failure]="failure" retryable (retry)="progress.reload()" />
    } @else if (report(); as report) {
      @if (report.answers) {
        <app-what-to-train [report]="report" />
        <app-ratings />
        @if (report.trends.length) {
          <app-trends [trends]="report.trends" [penaltySeconds]="report.penaltySeconds" />
        }
        @if (report.byMotif.tallies.length || report.byMotif.safe.asked) {
          <app-motif-breakdown [byMotif]="report.byMotif" />
        }
        @if (report.bySquare.tallies.length) {
          <app-error-breakdown [report]="report" />
        }
        <app-history />
      } @else {
        <div class="card row apart">
          <div class="stack tight">
            <h2>Nothing to show yet</h2>
            <p class="soft">After a sitting or two you will see your ratings, what you overlook, and what to train.</p>
          </div>
          <a class="button primary" routerLink="/drill/count">Play a first sitting</a>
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
export default class ProgressPage {
  protected readonly progress = query(() => request('GET /progress'));
  protected readonly report = this.progress.value;
  protected readonly answersText = answersText;
}
