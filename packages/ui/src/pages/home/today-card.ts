import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TodayPlan } from '@chessdrills/contracts/http';
import { TODAY_MINUTES, type TodayMinutes } from '@chessdrills/drills/today/settings';
import { Store } from '@ngrx/store';
import { Choice } from '../../forms/choice';
import { Icon } from '../../icon/icon';
import { PlayerActions } from '../../session/session.actions';
import { session } from '../../session/session.reducer';
import { Streak } from '../../streak/streak';
import { todayWords } from './today-words';

@Component({
  selector: 'app-today-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, Icon, RouterLink, Streak],
  template: `
    @let it = plan();
    <section aria-labelledby="today" [attr.aria-busy]="!it">
      <div class="row apart">
        <h2 id="today">Today</h2>
        @if (it && hasPlayed()) {
          <app-streak [today]="it" />
        }
      </div>
      <p>{{ words()?.detail ?? 'Loading…' }}</p>
      <div class="row actions">
        @if (it?.state === 'ready') {
          <app-choice label="How long" bare [options]="lengths" [value]="minutes()" (chosen)="choose($event)" />
        } @else if (it?.place; as place) {
          <progress aria-label="Time played" [value]="place.spentMillis" [max]="place.totalMillis"></progress>
        }
        @if (words(); as words) {
          <a class="button" [class.done]="it?.state === 'done'" routerLink="/today">
            {{ words.action }} <app-icon name="arrow" />
          </a>
        }
      </div>
    </section>
  `,
  styleUrl: './today-card.css',
})
export class TodayCard {
  readonly plan = input.required<TodayPlan | undefined>();

  private readonly store = inject(Store);
  private readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly minutes = computed(() => this.preferences().todayMinutes);
  protected readonly lengths = TODAY_MINUTES.map((value) => ({ value, label: `${value} min` }));
  protected readonly words = computed(() => {
    const plan = this.plan();
    return plan && todayWords(plan);
  });
  /** Someone who has not played this week is spared an empty row of days. */
  protected readonly hasPlayed = computed(() => this.plan()?.week.some(({ played }) => played));

  protected choose(todayMinutes: TodayMinutes): void {
    this.store.dispatch(PlayerActions.preferencesChanged({ change: { todayMinutes } }));
  }
}
