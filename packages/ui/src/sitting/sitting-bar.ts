import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { TodayPlace } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { session } from '../session/session.reducer';
import { Clock } from './clock';
import { TimeLeft, timeLeftText } from './mixed/time-left';
import { SittingProgress } from './sitting-progress';
import { sitting } from './sitting.reducer';
import { selectProgress, selectRunningClock } from './sitting.selectors';

const STAGE_NAMES: Record<TodayPlace['stage'], string> = {
  due: 'Due for review',
  weakSpot: 'Your weak spot',
  mix: 'At your level',
};

/** A sitting's heading, how far it has got, and its clock. Today is measured in time, and any other in questions. */
@Component({
  selector: 'app-sitting-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Clock, SittingProgress, TimeLeft],
  template: `
    @let now = state();
    <div>
      <h1>{{ title() }}</h1>
      @if (place(); as place) {
        <app-time-left [place]="place" />
      } @else {
        <app-sitting-progress
          [errors]="progress().errors"
          [length]="progress().length"
          [asking]="now.step === 'question' && !!(now.plan || now.question)"
        />
      }
    </div>
    @if (place(); as place) {
      <p aria-hidden="true">{{ timeLeftText(place) }}</p>
    } @else {
      <app-clock
        [startedAt]="clock()?.startedAt ?? null"
        [limitMillis]="clock()?.limitMillis ?? null"
        [finalMillis]="now.step === 'review' ? now.verdict?.millis : undefined"
        [concealed]="preferences().hideClock"
      />
    }
  `,
  styles: `
    :host {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.5rem;
    }
    h1,
    p {
      color: var(--ink-soft);
      font: 650 0.8125rem/1.25 var(--sans);
      letter-spacing: 0;
      white-space: nowrap;
    }
    h1 {
      margin-bottom: 2px;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    p {
      width: 4.75rem;
      text-align: right;
    }
  `,
})
export class SittingBar {
  readonly heading = input.required<string>();

  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(sitting.selectSittingState);
  protected readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly progress = this.store.selectSignal(selectProgress);
  protected readonly clock = this.store.selectSignal(selectRunningClock);
  protected readonly timeLeftText = timeLeftText;
  protected readonly place = computed(() => this.state().verdict?.today ?? this.state().question?.today);
  protected readonly title = computed(() => {
    const stage = this.state().question?.today?.stage;
    return stage ? `${this.heading()} · ${STAGE_NAMES[stage]}` : this.heading();
  });
}
