import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Failure } from '../api/failure';
import { Autofocus } from '../keyboard/autofocus';
import { MainAction } from '../keyboard/main-action';
import { Notice } from '../notice/notice';
import { givenFen, type Plan } from './plan';

/** Why there is no question, in the server's words, and the way on. Its content is shown only at a plan's ending. */
@Component({
  selector: 'app-stopped-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, MainAction, Notice, RouterLink],
  host: { class: 'panel' },
  template: `
    @if (ending(); as ending) {
      <div class="panel-body">
        <h2 tabindex="-1" appAutofocus>{{ ending }}</h2>
        @if (errors().length) {
          <p>You answered {{ errors().length }} in this sitting, {{ perfect() }} perfectly.</p>
        }
        <p class="soft">{{ failure().detail }}</p>
        <ng-content />
      </div>
      <div class="panel-actions"><a class="button primary" [routerLink]="exit()">Done</a></div>
    } @else {
      @let reason = failure().reason;
      <div class="panel-body">
        <h2>No question for now</h2>
        <app-notice [failure]="failure()" [retryable]="failure().outage" />
      </div>
      <div class="panel-actions">
        <a class="button" [routerLink]="plan() ? '/home' : exit()">{{ plan() ? 'Home' : 'Leave' }}</a>
        @if (reason === 'NOT_A_MEMBER') {
          <a class="button primary" routerLink="/membership">Become a member</a>
        } @else if (plan()?.request?.library && (reason === 'NO_POSITIONS' || reason === 'LIBRARY_NOT_FOUND')) {
          <a class="button primary" routerLink="/libraries">Choose another library</a>
        } @else if (fen() && reason !== 'QUESTION_REPLACED') {
          <a class="button primary" routerLink="/board" [queryParams]="{ fen: fen() }">Open the board</a>
        } @else {
          <button type="button" class="button primary" (appMainAction)="again.emit()">Ask for a new question</button>
        }
      </div>
    }
  `,
})
export class StoppedPanel {
  readonly failure = input.required<Failure>();
  readonly plan = input.required<Plan | null>();
  /** Of the answers so far. */
  readonly errors = input.required<readonly number[]>();
  readonly exit = input.required<string>();
  readonly again = output();

  protected readonly fen = computed(() => givenFen(this.plan()));
  protected readonly ending = computed(() => this.plan()?.endings?.[this.failure().reason ?? '']);
  protected readonly perfect = computed(() => this.errors().filter((error) => error === 0).length);
}
