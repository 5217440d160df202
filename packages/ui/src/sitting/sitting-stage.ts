import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Store } from '@ngrx/store';
import { isWait } from '../api/failure';
import { session } from '../session/session.reducer';
import { Notice } from '../notice/notice';
import { Stage } from '../stage/stage';
import { AFTER_SITTING } from './after-sitting';
import { Clock } from './clock';
import { ReadyPanel } from './ready-panel';
import { SittingProgress } from './sitting-progress';
import { SittingActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectProgress, selectRunningClock } from './sitting.selectors';
import { StoppedPanel } from './stopped-panel';
import { SummaryPanel } from './summary-panel';
import { WaitingPanel } from './waiting-panel';

/**
 * All of a sitting but a drill's board, entry and explanation, which are its content.
 * Content marked `sittingReady`, `sittingWaiting`, `sittingSummary` or `sittingEnding` is added to that step's panel.
 */
@Component({
  selector: 'app-sitting-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Clock,
    NgComponentOutlet,
    Notice,
    ReadyPanel,
    SittingProgress,
    Stage,
    StoppedPanel,
    SummaryPanel,
    WaitingPanel,
  ],
  templateUrl: './sitting-stage.html',
  styleUrl: './sitting-stage.css',
})
export class SittingStage {
  readonly heading = input.required<string>();
  /** For screen readers: what the question asks or, once there is a verdict, all of that. */
  readonly announcement = input.required<string>();
  /** Where leaving leads. */
  readonly exit = input('/home');
  /** The ready screen's button was pressed. */
  readonly started = output();

  private readonly store = inject(Store);
  protected readonly afterSitting = inject(AFTER_SITTING);
  protected readonly state = this.store.selectSignal(sitting.selectSittingState);
  protected readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly progress = this.store.selectSignal(selectProgress);
  protected readonly clock = this.store.selectSignal(selectRunningClock);
  protected readonly playing = computed(() => ['question', 'review'].includes(this.state().step));
  protected readonly wait = computed(() => {
    const { failure } = this.state();
    return failure && isWait(failure) ? failure.detail : '';
  });
  protected readonly status = computed(() => {
    const { question, verdict } = this.state();
    if (!question || !this.playing()) return this.wait();
    const { errors, length } = this.progress();
    return verdict ? this.announcement() : `Question ${errors.length + 1} of ${length}. ${this.announcement()}`;
  });

  protected reopen(): void {
    this.store.dispatch(SittingActions.reopened());
  }

  protected start(newSitting: boolean): void {
    this.started.emit();
    this.ask(newSitting);
  }

  protected ask(newSitting = false): void {
    this.store.dispatch(SittingActions.questionRequested({ newSitting }));
  }
}
