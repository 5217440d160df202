import { ChangeDetectionStrategy, Component, computed, inject, input, signal, viewChild } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { pathOf, request } from '@chessdrills/ui/api/request';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { scoreOf } from '@chessdrills/ui/sets/score';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';
import { DueTag } from '../due-tag';
import { ownSet } from '../own-set';
import { AnswerGrid } from './answer-grid';
import { QuestionList } from './question-list';
import { SetLink } from './set-link';
import { SetTools } from './set-tools';

const POLL_MILLIS = 10_000;

@Component({
  selector: 'app-results-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerGrid, CountPipe, DueTag, NotFoundPage, QueryStatus, QuestionList, RouterLink, SetLink, SetTools],
  host: { '(document:visibilitychange)': 'followVisibility()' },
  templateUrl: './results-page.html',
  styles: `
    .top {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
      align-items: start;
      gap: 1.5rem;
    }
    .actions {
      gap: 0.5rem;
    }
  `,
})
export default class ResultsPage {
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  private readonly isDeleted = signal(false);
  private readonly isVisible = signal(!document.hidden);

  protected readonly scoreOf = scoreOf;
  protected readonly list = viewChild(QuestionList);
  protected readonly own = ownSet(() => (this.isDeleted() ? null : this.id()));
  protected readonly results = query(
    () =>
      this.own.set() && !this.isDeleted() ? request('GET /sets/:id/results', { params: { id: this.id() } }) : null,
    { pollMillis: () => this.isVisible() && POLL_MILLIS },
  );
  protected readonly csv = computed(() => pathOf(request('GET /sets/:id/results.csv', { params: { id: this.id() } })));
  protected readonly finished = computed(() => this.results.value()?.questions.at(-1)?.answered ?? 0);

  /** The questions too, as they may have been changed in another tab. */
  protected refresh(): void {
    for (const each of [this.own.details, this.own.sheet, this.results]) each.reload();
  }

  protected followVisibility(): void {
    this.isVisible.set(!document.hidden);
    if (!document.hidden) this.refresh();
  }

  protected leave(): void {
    this.isDeleted.set(true);
    void this.router.navigate(['/sets'], { replaceUrl: true });
  }
}
