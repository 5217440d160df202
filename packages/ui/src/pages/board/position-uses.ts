import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { SavedPosition } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { request } from '../../api/request';
import { IS_PRACTICE_APP } from '../../practice-data/is-practice-app';
import { ActionDialog } from '../../remote/action-dialog';
import type { Fields } from '../../remote/fields';
import { session } from '../../session/session.reducer';
import { Toast } from '../../shell/toast';
import { AddToSet } from './add-to-set';
import { ToolDialog } from './tool-dialog';

/** Drilling a legal position, saving it, and adding it to a set, which all need an account. */
@Component({
  selector: 'app-position-uses',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, AddToSet, RouterLink, ToolDialog],
  host: { class: 'tools', role: 'group', 'aria-label': 'Position' },
  template: `
    <ng-content />
    @if (isVisitor()) {
      @for (use of uses(); track use.label) {
        <app-tool-dialog [label]="use.label" heading="This needs an account">
          <p>{{ use.why }} An account is free, and your board will be here when you come back.</p>
          <div class="row">
            <a class="button primary" routerLink="/sign-up" [queryParams]="{ next: use.next }">Create an account</a>
            <a class="button" routerLink="/sign-in" [queryParams]="{ next: use.next }">Sign in</a>
          </div>
        </app-tool-dialog>
      }
    } @else {
      <a class="button" routerLink="/drill/position" [queryParams]="{ fen: fen() }">Drill this position</a>
      <app-action-dialog
        label="Save to my positions"
        heading="Save this position"
        confirm="Save"
        [request]="save"
        (done)="saved($event)"
      >
        <p>It goes into your private library “My positions”, where you can open, drill or remove it.</p>
        <label class="field">
          <span>Name (optional)</span>
          <input name="name" maxlength="100" autocomplete="off" [defaultValue]="suggestedName()" />
        </label>
      </app-action-dialog>
      @if (!isPracticeApp) {
        <app-add-to-set />
      }
    }
  `,
  styles: `
    app-tool-dialog {
      flex: 1 1 auto;
    }
  `,
})
export class PositionUses {
  readonly fen = input.required<string>();
  readonly suggestedName = input('');

  private readonly toast = inject(Toast);
  private readonly router = inject(Router);
  private readonly session = inject(Store).selectSignal(session.selectSessionState);

  protected readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly isVisitor = computed(() => this.session().known && !this.session().account);
  protected readonly uses = computed(() => [
    {
      label: 'Drill this position',
      why: 'A drill asks you to count this position’s hardest squares, and keeps track of how you do.',
      next: this.router.createUrlTree(['/drill/position'], { queryParams: { fen: this.fen() } }).toString(),
    },
    {
      label: 'Save to my positions',
      why: 'Saved positions make a private library that you can practise on.',
      next: '/board',
    },
    {
      label: 'Add to a set',
      why: 'A set is a list of questions with a link, to send to a class or a friend.',
      next: '/board',
    },
  ]);

  protected readonly save = ({ name }: Fields) => request('POST /board/positions', { body: { fen: this.fen(), name } });

  protected saved({ duplicate }: SavedPosition): void {
    const confirmation = duplicate ? 'It is in My positions already.' : 'Saved to My positions.';
    this.toast.confirm(confirmation);
  }
}
