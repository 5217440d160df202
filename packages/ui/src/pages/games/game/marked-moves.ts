import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { MARKS } from '../words';
import type { GameCursor } from './game-cursor';

/** The game's moves, with a mark on each mistake. The keyboard steps through them, so they take no Tab stops. */
@Component({
  selector: 'app-marked-moves',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Moves', tabindex: '0' },
  template: `
    @for (move of moves(); track move.ply) {
      <button
        type="button"
        tabindex="-1"
        [class]="move.severity"
        [attr.aria-label]="move.severity ? move.name + ', a ' + move.severity : null"
        [attr.aria-current]="move.ply === cursor().ply() ? 'step' : null"
        (click)="cursor().goTo(move.ply)"
      >
        {{ move.text }}
      </button>
    }
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      max-height: var(--list-height, 11rem);
      padding: 6px;
      overflow-y: auto;
      border: 1px solid var(--line);
      border-radius: 12px;
      background: var(--paper);
      font-size: 0.9375rem;
      outline-offset: -1px;
    }
    button {
      min-width: 24px;
      min-height: 28px;
      padding: 0 5px;
      border: 0;
      border-radius: 6px;
      background: none;
    }
    .mistake,
    .blunder {
      color: var(--miss);
      font-weight: 700;
    }
    .blunder {
      background: var(--miss-wash);
    }
    button[aria-current] {
      background: var(--ink);
      color: var(--paper);
    }
  `,
})
export class MarkedMoves {
  readonly cursor = input.required<GameCursor>();

  protected readonly moves = computed(() => {
    const severities = new Map(
      this.cursor()
        .mistakes()
        .map(({ ply, severity }) => [ply, severity]),
    );
    const moves = this.cursor()
      .line()
      .map(({ name, short }, ply) => {
        const severity = severities.get(ply);
        return { ply, name, severity, text: (ply === 1 ? name : short) + (severity ? MARKS[severity] : '') };
      });
    return moves.slice(1);
  });

  constructor() {
    const list = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Only the list scrolls: `scrollIntoView` would take the board off a phone's screen.
    afterRenderEffect(() => {
      const { offsetTop = 0, offsetHeight = 0 } = list.querySelectorAll('button')[this.cursor().ply() - 1] ?? {};
      const isInView = offsetTop >= list.scrollTop && offsetTop + offsetHeight <= list.scrollTop + list.clientHeight;
      if (!isInView) list.scrollTop = offsetTop - (list.clientHeight - offsetHeight) / 2;
    });
  }
}
