import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogClose } from '@angular/material/dialog';
import { RESET_RULE, shareAList, type List, type ListChoice } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { listOptions, TABLE_NAMES } from '@chessdrills/ui/lists/list-names';
import { Choice } from '@chessdrills/ui/forms/choice';
import { Notice } from '@chessdrills/ui/notice/notice';
import { query } from '@chessdrills/ui/remote/query';

export type ResetLists = List | 'both';

@Component({
  selector: 'app-reset-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MatDialogClose, Notice],
  template: `
    <div class="card stack">
      <h2 id="reset-title">Reset your record?</h2>
      <p>Your answers so far stop counting, and you leave the list until you qualify again. This cannot be undone.</p>
      <app-choice label="Which list" [options]="options" [value]="lists()" (chosen)="lists.set($event)" />
      <div class="cost stack tight" role="status">
        @if (costs(); as costs) {
          <p class="eyebrow">To be listed again, you will need</p>
          @for (cost of costs; track cost.table) {
            <p class="row apart">
              <span>{{ names[cost.table] }}</span>&ngsp;
              <strong>{{ cost.answersNeeded }} {{ cost.table.startsWith('result') ? 'guesses' : 'answers' }}</strong>
            </p>
          }
        } @else if (!prices.failure()) {
          <p class="soft">Working out what this reset costs…</p>
        }
        <p class="small soft">
          @if (isFree()) {
            You have given no answer that this reset would clear, so it does not raise what you need.
          } @else {
            Each further reset within {{ rule.days }} days doubles what you need, up to {{ rule.mostAnswers }}.
          }
        </p>
      </div>
      <app-notice retryable [failure]="prices.failure()" (retry)="prices.reload()" />
      <p class="small soft">
        Your monthly places, your progress and your streak are kept. A guess at a result counts until every list that it
        was played for has been reset.
      </p>
      @if (closesQuestion()) {
        <p>Your open ranked question is first scored as a timeout.</p>
      }
      <div class="row">
        <button class="button" matDialogClose>Keep it</button>
        <!-- It waits for the price, but a price that cannot be had does not bar a reset. -->
        <button class="button danger" [matDialogClose]="lists()" [disabled]="!costs() && !prices.failure()">
          Reset
        </button>
      </div>
    </div>
  `,
  styles: `
    .button {
      flex: 1;
    }
    .cost {
      padding: 0.75rem 1rem;
      border-radius: 12px;
      background: var(--well);
    }
  `,
})
export class ResetDialog {
  /** The lists of the open ranked question, or none. */
  private readonly openFor = inject<ListChoice>(MAT_DIALOG_DATA);
  protected readonly options = listOptions<ResetLists>('both', 'normal', 'blitz');
  protected readonly lists = signal<ResetLists>('both');
  protected readonly closesQuestion = computed(() => shareAList(this.openFor, this.lists()));

  protected readonly rule = RESET_RULE;
  protected readonly names = TABLE_NAMES;
  protected readonly prices = query(() => request('GET /rankings/reset-costs'));
  protected readonly costs = computed(() => this.prices.value()?.costs.filter(({ lists }) => lists === this.lists()));
  protected readonly isFree = computed(() => this.costs()?.every(({ counts }) => !counts));
}
