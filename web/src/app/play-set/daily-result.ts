import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { SetDetails } from '@chessdrills/contracts/http';
import { scoreOf } from '@chessdrills/ui/sets/score';
import { interval, map } from 'rxjs';
import { endOfDay, placeText, shareText, waitText } from './result-text';
import { ScoreHistogram } from './score-histogram';
import { SetScore } from './set-score';
import { ShareResult } from './share-result';

const TICK_MILLIS = 5_000;

@Component({
  selector: 'app-daily-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, ScoreHistogram, SetScore, ShareResult],
  host: { class: 'stack' },
  template: `
    <app-set-score [set]="set()"><app-share-result [text]="shared()" /></app-set-score>
    @if (set().others; as others) {
      <section class="card stack">
        <div class="stack tight">
          <h2>How others did</h2>
          <p>{{ placeText(others.scores, score()) }}</p>
        </div>
        @if (others.finished > 1) {
          <app-score-histogram [scores]="others.scores" [own]="score()" />
        }
      </section>
    }
    @if (wait(); as wait) {
      <p>
        The next challenge comes in <strong>{{ wait }}</strong>.
      </p>
    } @else {
      <p><a class="button" routerLink="/daily" (click)="nextWanted.emit()">Go to the new challenge</a></p>
    }
    @if (isVisitor()) {
      <p class="soft">
        For more questions at your own level, <a routerLink="/sign-up">create an account</a>. It is free.
      </p>
    } @else {
      <p><a class="button" routerLink="/home">Keep training</a></p>
    }
  `,
})
export class DailyResult {
  readonly set = input.required<SetDetails>();
  readonly day = input.required<string>();
  readonly isVisitor = input.required<boolean>();
  readonly nextWanted = output();

  private readonly now = toSignal(interval(TICK_MILLIS).pipe(map(() => Date.now())), { initialValue: Date.now() });
  protected readonly placeText = placeText;
  protected readonly score = computed(() => scoreOf(this.set().marks));
  protected readonly shared = computed(() => shareText(this.day(), this.set().marks, location.origin));
  protected readonly wait = computed(() => waitText(Math.max(0, endOfDay(this.day()) - this.now())));
}
