import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Store } from '@ngrx/store';
import { isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { SittingActions } from '../../../sitting/sitting.actions';
import { Icon } from '../../../icon/icon';
import { playback, PlaybackActions } from './playback';

/** A short line of moves, without numbers, to step through or play again. */
@Component({
  selector: 'app-move-stepper',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  hostDirectives: [LeavesFocus],
  host: { role: 'group', '[attr.aria-label]': 'label()', '(document:keydown)': 'onKey($event)' },
  template: `
    <button type="button" class="button" aria-label="Previous move" (click)="stepBy(-1)">
      <app-icon name="previous" />
    </button>
    <div class="moves small">
      @for (move of moves(); track $index) {
        <button
          type="button"
          tabindex="-1"
          [class.before]="replayable() && $index < asked()"
          [attr.aria-current]="$index + 1 === ply() ? 'step' : null"
          (click)="stepTo($index + 1)"
        >
          {{ move }}
        </button>
      }
      @if (replayable()) {
        <button type="button" class="replay" (click)="toggle()">{{ playing() ? 'Pause' : 'Replay' }}</button>
      }
    </div>
    <button type="button" class="button" aria-label="Next move" (click)="stepBy(1)"><app-icon name="next" /></button>
    <!-- Silent while it plays by itself, or it would talk over the verdict. -->
    <p class="visually-hidden" aria-live="polite">{{ stepped() }}</p>
  `,
  styles: `
    :host {
      position: relative;
      display: flex;
      flex: none;
      align-items: start;
      gap: 2px;
    }
    .button {
      flex: none;
      width: 40px;
      min-height: 44px;
      padding: 0;
    }
    .moves {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      align-self: center;
      justify-content: center;
    }
    .moves button {
      min-width: 24px;
      min-height: 26px;
      padding: 0 4px;
      border: 0;
      border-radius: 6px;
      background: none;
      font-weight: 600;
    }
    .moves .before {
      color: var(--ink-soft);
      font-weight: 400;
    }
    .moves [aria-current] {
      background: var(--ink);
      color: var(--paper);
    }
    .moves .replay {
      width: 3.5rem;
      color: var(--brand);
      text-decoration: underline;
      text-underline-offset: 0.18em;
    }
  `,
})
export class MoveStepper {
  readonly label = input.required<string>();
  /** In SAN. */
  readonly moves = input.required<readonly string[]>();
  /** How many of them lead to the question's position. Any after that can be played again. */
  readonly asked = input(0);
  /** Those that step back and on. */
  readonly keys = input(['ArrowLeft', 'ArrowRight']);

  private readonly store = inject(Store);
  private readonly state = this.store.selectSignal(playback.selectPlaybackState);
  protected readonly ply = computed(() => this.state().ply ?? this.asked());
  protected readonly playing = computed(() => this.state().playingTo !== null);
  protected readonly replayable = computed(() => this.moves().length > this.asked());
  protected readonly stepped = computed(() => {
    const [ply, moves] = [this.ply(), this.moves()];
    if (this.playing() || this.state().ply === null) return '';
    return ply ? `${moves[ply - 1]}, move ${ply} of ${moves.length}` : 'Before the first move';
  });

  protected stepBy(plies: number): void {
    this.stepTo(Math.max(0, Math.min(this.ply() + plies, this.moves().length)));
  }

  stepTo(ply: number): void {
    this.store.dispatch(SittingActions.lingered());
    this.store.dispatch(PlaybackActions.steppedTo({ ply }));
  }

  protected toggle(): void {
    if (this.playing()) return this.stepBy(0);
    this.store.dispatch(SittingActions.lingered());
    this.store.dispatch(PlaybackActions.played({ from: this.asked(), to: this.moves().length }));
  }

  protected onKey(event: KeyboardEvent): void {
    const index = this.keys().indexOf(event.key);
    if (index < 0 || !isPlainKey(event)) return;
    event.preventDefault();
    this.stepBy(index ? 1 : -1);
  }
}
