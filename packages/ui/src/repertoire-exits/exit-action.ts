import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { RepertoireExit } from '@chessdrills/contracts/http';
import { lastPly } from './words';

/** What mends an exit: drilling the prepared move, or preparing one. */
@Component({
  selector: 'app-exit-action',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (exit().prepared[0]; as move) {
      <a class="button compact" routerLink="/openings/review" [queryParams]="{ from: exit().fen }">Drill {{ move }}</a>
    } @else {
      <button type="button" class="button compact" (click)="answerWanted.emit()">
        Add an answer… <span class="visually-hidden">to {{ theirs() }}</span>
      </button>
    }
  `,
})
export class ExitAction {
  readonly exit = input.required<RepertoireExit>();
  readonly answerWanted = output();

  protected readonly theirs = computed(() => lastPly(this.exit())?.name);
}
