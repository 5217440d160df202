import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { dayText, FIRST_POSITION, NO_SUCH_SET } from '@chessdrills/content/set-words';
import { request } from '@chessdrills/ui/api/request';
import { Thumbnail } from '@chessdrills/ui/board/thumbnail';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Store } from '@ngrx/store';
import { DailyResult } from './daily-result';
import { SetIntro } from './set-intro';
import { SetScore } from './set-score';

/** A set or the daily challenge, before it is played and after. */
@Component({
  selector: 'app-set-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DailyResult, QueryStatus, RouterLink, SetIntro, SetScore, Thumbnail],
  host: { class: 'page narrow' },
  template: `
    @if (details.value(); as set) {
      <div class="stack tight">
        <p class="eyebrow">
          @if (set.day) {
            {{ dayText(set.day) }}
          } @else if (set.isMine) {
            Your set
          } @else {
            A set by <bdi class="name">{{ set.maker }}</bdi>
          }
        </p>
        <h1>
          <bdi>{{ set.title || 'Daily challenge' }}</bdi>
        </h1>
      </div>
      @if (!isFinished()) {
        <app-set-intro [set]="set" [isVisitor]="!account()" />
        @if (!set.started && set.firstFen; as fen) {
          <div class="stack tight">
            <app-thumbnail [fen]="fen" />
            <p class="caption small soft">{{ firstPosition }}</p>
          </div>
        }
      } @else if (set.day) {
        <app-daily-result [set]="set" [day]="set.day" [isVisitor]="!account()" (nextWanted)="details.reload()" />
      } @else {
        <app-set-score [set]="set" />
        @if (!set.isMine) {
          <p class="soft">
            <bdi>{{ set.maker }}</bdi> can see your answers now. There is nothing to hand in.
          </p>
        }
        <div class="row">
          <a class="button primary" routerLink="/home">Keep training</a>
          <a class="button" routerLink="/sets">Your sets</a>
        </div>
      }
      @if (set.isMine) {
        <div class="card row apart">
          <p>See who has answered, and how.</p>
          <a class="button compact" [routerLink]="['/sets', set.id, 'results']">Results</a>
        </div>
      }
    } @else if (details.failure()?.reason === 'SET_NOT_FOUND') {
      <h1>{{ missing.heading }}</h1>
      <p>{{ missing.text }}</p>
      <p><a class="button" routerLink="/daily">Play the daily challenge</a></p>
    } @else {
      <h1 [class.visually-hidden]="!details.failure()">{{ id() === 'daily' ? 'Daily challenge' : 'A set' }}</h1>
      <app-query-status [of]="details" />
    }
  `,
  styles: `
    .caption {
      text-align: center;
    }
    .name {
      letter-spacing: 0.02em;
      text-transform: none;
    }
  `,
})
export class SetPage {
  readonly id = input.required<string>();

  protected readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly details = query(() => request('GET /sets/:id', { params: { id: this.id() } }));
  protected readonly firstPosition = FIRST_POSITION;
  protected readonly missing = NO_SUCH_SET;
  protected readonly dayText = dayText;
  protected readonly isFinished = computed(() => {
    const { marks = [], drills = [] } = this.details.value() ?? {};
    return drills.length > 0 && marks.length >= drills.length;
  });
}
