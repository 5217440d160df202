import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SetDetails } from '@chessdrills/contracts/http';
import { MOST_SET_TITLE } from '@chessdrills/drills/sets/limits';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { dayOf, endOfDay, LAST_DAY } from '../due-day';

/** What a maker can do with the whole set. */
@Component({
  selector: 'app-set-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, RouterLink],
  host: { class: 'row' },
  template: `
    <a class="button compact" [routerLink]="['/sets', set().id]">Play it</a>
    <a class="button compact" [routerLink]="['/sets', set().id, 'worksheet']">Worksheet</a>
    <app-action-dialog
      label="Edit"
      subject="the title or the due date"
      heading="Title and due date"
      confirm="Save"
      [request]="save"
    >
      <label class="field">
        <span>Title</span>
        <input
          name="title"
          required
          pattern=".*\\S.*"
          autocomplete="off"
          [maxLength]="mostTitle"
          [defaultValue]="set().title"
        />
      </label>
      <label class="field">
        <span>Due date (optional)</span>
        <input name="day" type="date" [max]="lastDay" [defaultValue]="dueDay()" />
        <small>Answers after the end of that day are marked as late.</small>
      </label>
    </app-action-dialog>
    <app-action-dialog
      danger
      label="Delete"
      subject="the set"
      heading="Delete this set?"
      [request]="remove"
      (done)="deleted.emit()"
    >
      <p>
        The link to
        <strong
          ><bdi>{{ set().title }}</bdi></strong
        >
        stops working, and its results are deleted. This cannot be undone.
      </p>
    </app-action-dialog>
  `,
  styles: ':host { gap: 0.5rem; }',
})
export class SetTools {
  readonly set = input.required<SetDetails>();
  readonly deleted = output();

  protected readonly mostTitle = MOST_SET_TITLE;
  protected readonly lastDay = LAST_DAY;
  protected readonly dueDay = computed(() => {
    const { due } = this.set();
    return due ? dayOf(due) : '';
  });

  protected readonly save = ({ title, day }: Fields) => {
    // A due date that was set in another time zone must not move with a new title.
    const due = day === this.dueDay() ? undefined : day ? endOfDay(day) : null;
    return request('PATCH /sets/:id', { params: { id: this.set().id }, body: { title, due }, confirmation: 'Saved.' });
  };

  protected readonly remove = () =>
    request('DELETE /sets/:id', { params: { id: this.set().id }, confirmation: 'The set is deleted.' });
}
