import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import type { DrillName } from '@chessdrills/drills';
import { request } from '../../api/request';
import { DRILL_TITLES } from '../../drill-tiles/drill-catalogue';
import { Pager, pagedQuery } from '../../remote/pager';
import { QueryStatus } from '../../remote/query-status';
import { PastAnswerCard } from './past-answer';

const PAGE_SIZE = 6;

@Component({
  selector: 'app-history',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PastAnswerCard, QueryStatus],
  host: { class: 'stack' },
  template: `
    <div class="row apart">
      <h2>Recent answers</h2>
      <label class="field">
        <span class="visually-hidden">Drill to list</span>
        <select #choice (change)="choose(choice.value)">
          <option value="">Every drill</option>
          @for (option of drills; track option[0]) {
            <option [value]="option[0]">{{ option[1] }}</option>
          }
        </select>
      </label>
    </div>
    <app-query-status [of]="answers" />
    @if (answers.value(); as page) {
      @if (page.answers.length) {
        <ol aria-label="Recent answers">
          @for (answer of page.answers; track answer.version) {
            <li><app-past-answer [answer]="answer" /></li>
          }
        </ol>
        <p class="small soft">Counts are given as White–Black.</p>
      } @else {
        <p class="empty" role="status">You have no answers in this drill yet.</p>
      }
      <app-pager label="Pages of answers" [of]="answers" />
    }
  `,
  styles: `
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
      gap: clamp(0.6rem, 2vw, 1rem);
    }
    li {
      display: grid;
    }
  `,
})
export class History {
  protected readonly drills = Object.entries(DRILL_TITLES);
  private readonly drill = signal<DrillName | undefined>(undefined);
  protected readonly answers = pagedQuery((pageToken) =>
    request('GET /progress/answers', {
      query: { drill: this.drill(), pageToken, pageSize: PAGE_SIZE },
    }),
  );

  protected choose(drill: string): void {
    this.drill.set(drill ? (drill as DrillName) : undefined);
  }
}
