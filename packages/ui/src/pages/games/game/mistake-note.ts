import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { OwnMistake } from '@chessdrills/contracts/http';
import { MotifTags } from '../../../refutation/motif-tags';
import { markedMove } from '../words';
import type { GameCursor, LineName } from './game-cursor';

const LINES: { name: LineName; label: string }[] = [
  { name: 'refutation', label: 'It allows' },
  { name: 'better', label: 'Better was' },
];

/** Why a move fails, with its refutation and the better line to play through. */
@Component({
  selector: 'app-mistake-note',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MotifTags],
  host: { class: 'stack tight' },
  template: `
    @let it = mistake();
    @let at = cursor();
    <div class="row apart">
      <h2>{{ markedMove(it) }} {{ verdict() }}</h2>
      @if (clock(); as clock) {
        <span class="small soft">{{ clock }} on the clock</span>
      }
    </div>
    <p><app-motif-tags [motifs]="it.motifs" />{{ it.reason }}</p>
    @for (line of lines; track line.name) {
      @if (at.lines()[line.name].length) {
        @let step = at.aside()?.line === line.name ? at.aside()?.step : undefined;
        @let isPlaying = step !== undefined && at.isPlaying();
        <div class="line small" role="group" [attr.aria-label]="line.label">
          <p>
            <span class="soft">{{ line.label }}</span>
            @for (frame of at.lines()[line.name]; track $index) {
              <button
                type="button"
                tabindex="-1"
                [attr.aria-current]="$index === step ? 'step' : null"
                (click)="at.enter(line.name, $index)"
              >
                {{ $first ? frame.name : frame.short }}
              </button>
            }
          </p>
          <button
            type="button"
            class="button compact"
            (click)="isPlaying ? at.stop() : step === undefined ? at.play(line.name) : at.goTo()"
          >
            {{ isPlaying ? 'Pause' : step === undefined ? 'Play' : 'Back' }}
            <span class="visually-hidden">{{ step === undefined || isPlaying ? 'the line' : 'to the game' }}</span>
          </button>
        </div>
      }
    }
    <ng-content />
  `,
  styles: `
    h2 {
      font-size: 1.2rem;
    }
    .row {
      row-gap: 0;
    }
    .line {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
    .line p {
      flex: 1;
    }
    .line .soft {
      margin-right: 0.2rem;
    }
    p button {
      min-width: 24px;
      min-height: 26px;
      padding: 0 4px;
      border: 0;
      border-radius: 6px;
      background: none;
      font-weight: 650;
    }
    p button[aria-current] {
      background: var(--brand);
      color: var(--on-brand);
    }
    .button {
      position: relative;
      flex: none;
      width: 4rem;
      min-height: 34px;
    }
  `,
})
export class MistakeNote {
  readonly mistake = input.required<OwnMistake>();
  readonly isOwn = input.required<boolean>();
  readonly cursor = input.required<GameCursor>();

  protected readonly lines = LINES;
  protected readonly markedMove = markedMove;
  protected readonly verdict = computed(() => `is ${this.isOwn() ? 'a' : 'their'} ${this.mistake().severity}`);
  /** A correspondence game's days are no reason for a mistake. */
  protected readonly clock = computed(() => {
    const seconds = this.mistake().secondsLeft;
    if (seconds === null || seconds >= 3 * 3_600) return null;
    return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  });
}
