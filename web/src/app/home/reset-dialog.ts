import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MAT_DIALOG_DATA, MatDialogClose } from '@angular/material/dialog';
import { shareAList, type List, type ListChoice } from '@chessdrills/drills';
import { listOptions } from '@chessdrills/ui/lists/list-names';
import { Choice } from '@chessdrills/ui/forms/choice';

export type ResetLists = List | 'both';

@Component({
  selector: 'app-reset-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MatDialogClose],
  template: `
    <div class="card stack">
      <h2 id="reset-title">Reset your record?</h2>
      <p>Your answers so far stop counting, and you leave the list until you qualify again. This cannot be undone.</p>
      <p>
        A guess at a result counts in the points tables until every list that it was played for has been reset. Your
        progress and your streak are kept.
      </p>
      <app-choice label="Which list" [options]="options" [value]="lists()" (chosen)="lists.set($event)" />
      @if (closesQuestion()) {
        <p>Your open ranked question is first scored as a timeout.</p>
      }
      <div class="row">
        <button class="button" matDialogClose>Keep it</button>
        <button class="button danger" [matDialogClose]="lists()">Reset</button>
      </div>
    </div>
  `,
  styles: `
    .button {
      flex: 1;
    }
  `,
})
export class ResetDialog {
  /** The lists of the open ranked question, or none. */
  private readonly openFor = inject<ListChoice>(MAT_DIALOG_DATA);
  protected readonly options = listOptions<ResetLists>('both', 'normal', 'blitz');
  protected readonly lists = signal<ResetLists>('both');
  protected readonly closesQuestion = computed(() => shareAList(this.openFor, this.lists()));
}
