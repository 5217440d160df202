import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, effect, inject, input, output } from '@angular/core';
import { Store } from '@ngrx/store';
import { isWait } from '../api/failure';
import { Notice } from '../notice/notice';
import { MuteButton } from '../sounds/mute-button';
import { Stage } from '../stage/stage';
import { AFTER_SITTING } from './after-sitting';
import { briefOf } from './mixed/briefs';
import { DrillBrief } from './mixed/drill-brief';
import { MIX } from './mixed/mix';
import { ReadyPanel } from './ready-panel';
import { SittingBar } from './sitting-bar';
import { SittingActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectProgress } from './sitting.selectors';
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
    DrillBrief,
    MuteButton,
    NgComponentOutlet,
    Notice,
    ReadyPanel,
    SittingBar,
    Stage,
    StoppedPanel,
    SummaryPanel,
    WaitingPanel,
  ],
  host: { '[class.mixed]': 'mix' },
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
  protected readonly progress = this.store.selectSignal(selectProgress);
  /** In a mixed sitting, its heading and exit take the place of the page's. */
  protected readonly mix = inject(MIX, { optional: true });
  protected readonly wayOut = computed(() => this.mix?.exit() ?? this.exit());
  protected readonly brief = computed(() => {
    const { question } = this.state();
    return this.mix && question && briefOf(question);
  });
  protected readonly playing = computed(() => ['question', 'review'].includes(this.state().step));
  protected readonly wait = computed(() => {
    const { failure } = this.state();
    return failure && isWait(failure) ? failure.detail : '';
  });
  protected readonly status = computed(() => {
    const { question, verdict } = this.state();
    if (!question || !this.playing()) return this.wait();
    if (verdict) return this.announcement();
    const [{ errors, length }, brief] = [this.progress(), this.mix?.isNewDrill() && this.brief()];
    const number = question.today ? `${question.today.answers + 1}` : `${errors.length + 1} of ${length}`;
    return `Question ${number}. ${brief ? `${brief.name}: ${brief.task} ` : ''}${this.announcement()}`;
  });

  constructor() {
    effect(() => this.mix?.status.set(this.status()));
  }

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
