import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';
import { type Action, Store } from '@ngrx/store';
import { Icon } from '../../icon/icon';
import { BoardActions } from './board.actions';
import { board } from './board.reducer';

/** What has just happened to the game, and the way back. */
@Component({
  selector: 'app-board-note',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-live': 'polite', '[class.visually-hidden]': '!note()' },
  template: `
    @if (note(); as note) {
      <div [class.fault]="note.isFault">
        <p class="small">{{ note.text }}</p>
        @if (note.before || note.draft) {
          <button type="button" class="button compact" (click)="leave(actions.undone())">Undo</button>
        }
        <button
          type="button"
          class="button compact quiet"
          aria-label="Dismiss"
          (click)="leave(actions.noteDismissed())"
        >
          <app-icon name="cross" />
        </button>
        @if (note.warnings?.length) {
          <ul class="small" tabindex="0" aria-label="Warnings">
            @for (warning of note.warnings; track $index) {
              <li>{{ warning }}</li>
            }
          </ul>
        }
      </div>
    }
  `,
  styles: `
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      padding: 2px 0 2px 12px;
      border-radius: 12px;
      background: var(--brand-wash);
    }
    .fault {
      background: var(--miss-wash);
    }
    p {
      flex: 1;
      padding: 4px 6px 4px 0;
      line-height: 1.3;
      overflow-wrap: anywhere;
    }
    ul {
      width: 100%;
      max-height: 9.75rem;
      margin: 0 6px 6px 0;
      padding-left: 1.1rem;
      overflow-y: auto;
      overflow-wrap: anywhere;
    }
    .button.compact {
      min-height: 34px;
    }
  `,
})
export class BoardNote {
  private readonly store = inject(Store);
  private readonly page = inject(DOCUMENT);
  protected readonly actions = BoardActions;
  protected readonly note = this.store.selectSignal(board.selectNote);

  protected leave(action: Action): void {
    this.store.dispatch(action);
    this.page.querySelector('main')?.focus({ preventScroll: true });
  }
}
