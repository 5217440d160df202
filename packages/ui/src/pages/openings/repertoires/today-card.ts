import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { OpeningsDue } from '@chessdrills/contracts/http';
import { waitInWords } from '@chessdrills/drills';
import { CountPipe } from '../../../numbers/quantities';
import { WhenPipe } from '../../../time/when';
import { ProgressFigures } from './progress-figures';
import { reviewParams } from './start-studying';

/** What there is to do now, in one repertoire or in all. */
@Component({
  selector: 'app-today-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, ProgressFigures, RouterLink, WhenPipe],
  host: { class: 'card stack' },
  template: `
    @let it = progress();
    <div class="row apart">
      <div class="stack tight">
        @if (it.due) {
          <h2>{{ it.due | count: 'move' }} to review</h2>
          @if (it.fresh) {
            <p class="soft">Then {{ it.fresh | count: 'new move' }} to learn.</p>
          }
        } @else if (it.fresh) {
          <h2>{{ it.fresh | count: 'new move' }} to learn</h2>
          <p class="soft">Nothing is due for review.</p>
        } @else {
          <h2>You are up to date</h2>
          @if (it.nextDue; as next) {
            <p class="soft">Your next review is {{ wait() }}, on {{ next | when }}.</p>
          }
        }
      </div>
      <a class="button" routerLink="/openings/review" [class.primary]="!params().ahead" [queryParams]="params()">
        {{ it.due ? 'Review' : it.fresh ? 'Learn' : 'Practise ahead' }}
      </a>
    </div>
    <app-progress-figures [progress]="it" />
  `,
  styles: `
    a {
      min-width: 9rem;
    }
  `,
})
export class TodayCard {
  readonly progress = input.required<OpeningsDue>();
  readonly repertoire = input<string>();

  protected readonly params = computed(() => reviewParams(this.progress(), this.repertoire()));
  protected readonly wait = computed(() => waitInWords(Date.parse(this.progress().nextDue ?? '') - Date.now()));
}
