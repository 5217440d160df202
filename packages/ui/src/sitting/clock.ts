import { ChangeDetectionStrategy, Component, computed, effect, input, signal } from '@angular/core';
import { Icon } from '../icon/icon';

const TICK_MILLIS = 200;
const WARNING_MILLIS = 15_000;

/** Counts up. Near a ranked question's limit it counts down instead, even when hidden. */
@Component({
  selector: 'app-clock',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { '[class.warning]': 'secondsLeft() !== null' },
  template: `
    @if (secondsLeft() === null) {
      <app-icon name="clock" [class.idle]="!text()" />
    }
    <span role="timer" aria-label="Clock">{{ text() }}</span>
    <span class="visually-hidden" aria-live="assertive">{{ secondsLeft() === null ? '' : 'Time is nearly up.' }}</span>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 0.3rem;
      width: 4.75rem;
      padding-left: 0.5rem;
      font-weight: 700;
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
    app-icon {
      color: var(--ink-soft);
    }
    .idle {
      opacity: 0.35;
    }
    :host(.warning) {
      color: var(--miss);
    }
  `,
})
export class Clock {
  /** Null while no question is running. */
  readonly startedAt = input.required<number | null>();
  readonly limitMillis = input.required<number | null>();
  /** The server's time for the answer just given. */
  readonly finalMillis = input<number>();
  readonly concealed = input.required<boolean>();

  private readonly now = signal(Date.now());
  private readonly millis = computed(() => {
    const startedAt = this.startedAt();
    return startedAt === null ? this.finalMillis() : Math.max(0, this.now() - startedAt);
  });

  protected readonly secondsLeft = computed(() => {
    const left = (this.limitMillis() ?? Infinity) - (this.millis() ?? 0);
    return this.startedAt() !== null && left <= WARNING_MILLIS ? Math.max(0, Math.ceil(left / 1000)) : null;
  });

  protected readonly text = computed(() => {
    const [millis, left] = [this.millis(), this.secondsLeft()];
    if (left !== null) return `${left} s left`;
    if (millis === undefined || this.concealed()) return '';
    const seconds = Math.floor(millis / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });

  constructor() {
    effect((onCleanup) => {
      if (this.startedAt() === null) return;
      this.now.set(Date.now());
      const ticker = setInterval(() => this.now.set(Date.now()), TICK_MILLIS);
      onCleanup(() => clearInterval(ticker));
    });
  }
}
