import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@chessdrills/ui/icon/icon';
import type { Cell } from './grid';

/** A tick, a cross or a dash, and a small clock if the answer was late. */
@Component({
  selector: 'app-answer-mark',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-hidden': 'true', '[class]': 'state()' },
  template: `
    @if (state() !== 'waiting') {
      <app-icon [name]="state() === 'right' ? 'tick' : 'cross'" />
    }
    @if (late()) {
      <app-icon class="late" name="clock" />
    }
  `,
  styles: `
    :host {
      --icon-stroke: 2.6;
      position: relative;
      display: inline-grid;
      flex: none;
      place-items: center;
      width: 2em;
      height: 2em;
      border-radius: 0.45em;
    }
    :host(.right) {
      background: var(--brand-wash);
      color: var(--brand);
    }
    :host(.wrong) {
      background: var(--miss-wash);
      color: var(--miss);
    }
    :host(.waiting)::before {
      content: '';
      width: 0.6em;
      border-top: 2px solid var(--line-strong);
    }
    .late {
      position: absolute;
      right: -0.15em;
      bottom: -0.15em;
      border-radius: 50%;
      background: var(--card);
      color: var(--ink);
      font-size: 0.75em;
    }
  `,
})
export class AnswerMark {
  readonly state = input.required<Cell['state']>();
  readonly late = input(false);
}
