import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { WhenPipe } from '@chessdrills/ui/time/when';

const STOPS = 200;
const MINUTE = 60_000;

/** Chooses a moment, by dragging or by typing. An empty one is now. */
@Component({
  selector: 'app-time-slider',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [WhenPipe],
  host: { class: 'stack tight' },
  template: `
    @let words = time() === null ? 'Now' : (at() | when);
    <div class="row apart">
      <div>
        <h2 class="eyebrow">As it stood</h2>
        <p class="figure">{{ words }}</p>
      </div>
      <div class="row exact">
        <label class="field">
          <span class="visually-hidden">Exact moment</span>
          <input
            type="datetime-local"
            min="1970-01-02T00:00"
            max="9999-12-31T00:00"
            [value]="local()"
            (change)="type($event)"
          />
        </label>
        <button type="button" class="button compact" [attr.aria-disabled]="!at()" (click)="chosen.emit('')">Now</button>
      </div>
    </div>
    <input
      #slider
      type="range"
      aria-label="Moment"
      [max]="stops"
      [disabled]="!first()"
      [value]="stop()"
      [attr.aria-valuetext]="words"
      (input)="moved.emit(momentAt(slider.valueAsNumber))"
      (change)="chosen.emit(momentAt(slider.valueAsNumber))"
    />
    <p class="row apart small soft" aria-hidden="true">
      <span>
        @if (first(); as first) {
          {{ first | when: 'day' }}
        }
      </span>
      <span>Now</span>
    </p>
  `,
  styles: `
    .figure {
      font-size: 1.6rem;
      font-variant-numeric: tabular-nums;
    }
    .exact {
      flex-wrap: nowrap;
      gap: 0.5rem;
    }
    [type='range'] {
      height: 36px;
      margin: 0;
      cursor: grab;
    }
  `,
})
export class TimeSlider {
  readonly at = input.required<string>();
  /** When the site's history starts. */
  readonly first = input.required<string | null | undefined>();
  /** By the server's clock, which refuses a moment that it has not reached. */
  readonly serverTime = input<string>();
  /** While the slider is being dragged. */
  readonly moved = output<string>();
  readonly chosen = output<string>();

  protected readonly stops = STOPS;
  private readonly opened = Date.now();
  private readonly now = computed(() => Date.parse(this.serverTime() ?? '') || this.opened);
  private readonly start = computed(() => Date.parse(this.first() ?? '') || this.now());
  protected readonly time = computed(() => Date.parse(this.at()) || null);
  protected readonly stop = computed(() => {
    const time = this.time();
    return time === null ? STOPS : Math.round((STOPS * (time - this.start())) / (this.now() - this.start() || 1));
  });
  protected readonly local = computed(() => {
    const time = this.time() ?? this.now();
    return new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
  });

  protected momentAt(stop: number): string {
    return stop === STOPS ? '' : new Date(this.start() + ((this.now() - this.start()) * stop) / STOPS).toISOString();
  }

  /** A year passes through 0002 and 0020 as it is typed, and those are not asked for. */
  protected type({ target }: Event): void {
    const { value, validity } = target as HTMLInputElement;
    if (value && validity.valid) this.chosen.emit(new Date(value).toISOString());
  }
}
