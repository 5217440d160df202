import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { DrillName, ReportKind } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { request } from '../api/request';
import { LeavesFocus } from '../keyboard/leaves-focus';
import { REPORT_KINDS, reportKindsFor } from '../questions/report-kinds';
import { Change } from '../remote/change';
import { submittedFields } from '../remote/fields';
import { SittingActions } from './sitting.actions';
import { Notice } from '../notice/notice';

/** Keys in the dialog are not the drill's. Afterwards, Enter goes on to the next question as before. */
@Component({
  selector: 'app-report-question',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LeavesFocus, Notice],
  host: { class: 'small soft', '(keydown)': 'keepKey($event)' },
  template: `
    @if (filedId() !== questionId()) {
      <button type="button" class="opener" appLeavesFocus (click)="open()">Report this question…</button>
    }
    <span aria-live="polite">{{ filedId() === questionId() ? 'Reported. Thank you.' : '' }}</span>
    <dialog #dialog class="card" aria-label="Report this question">
      <form class="stack" (submit)="submit($event)">
        <h2>Report this question</h2>
        <fieldset class="stack tight">
          <legend>What is wrong?</legend>
          @for (kind of kinds(); track kind) {
            <label class="check"><input type="radio" name="kind" required [value]="kind" /> {{ labels[kind] }}</label>
          }
        </fieldset>
        <label class="field">
          <span>Note (optional)</span>
          <input name="note" maxlength="500" autocomplete="off" />
          <small>The operators see it with your name and your answer. Your score stands.</small>
        </label>
        <app-notice [failure]="change.failure()" />
        <div class="row">
          <button type="button" class="button" (click)="dialog.close()">Cancel</button>
          <button class="button primary" [attr.aria-disabled]="change.busy()">Send report</button>
        </div>
      </form>
    </dialog>
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      align-items: center;
      min-height: 28px;
    }
    .opener {
      min-height: 28px;
      padding: 0;
      border: 0;
      background: none;
      text-decoration: underline;
      text-underline-offset: 0.18em;
    }
    dialog {
      color: var(--ink);
    }
    legend {
      padding-bottom: 0.4rem;
    }
    .row > * {
      flex: 1;
    }
  `,
})
export class ReportQuestion {
  readonly questionId = input.required<string>();
  readonly drill = input.required<DrillName>();

  private readonly store = inject(Store);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  protected readonly labels = REPORT_KINDS;
  protected readonly kinds = computed(() => reportKindsFor(this.drill()));
  protected readonly change = new Change();
  protected readonly filedId = signal<string | null>(null);

  protected open(): void {
    this.store.dispatch(SittingActions.lingered());
    this.dialog().nativeElement.showModal();
  }

  protected keepKey(event: KeyboardEvent): void {
    if (this.dialog().nativeElement.open) event.stopPropagation();
  }

  protected async submit(event: Event): Promise<void> {
    const { kind, note } = submittedFields(event);
    const [id, body] = [this.questionId(), { kind: kind as ReportKind, note }];
    if (!(await this.change.send(request('POST /questions/:id/report', { params: { id }, body })))) return;
    this.filedId.set(id);
    this.dialog().nativeElement.close();
  }
}
