import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { isPlainKey } from '../keyboard/keys';
import { LeavesFocus } from '../keyboard/leaves-focus';
import { Icon } from '../icon/icon';
import type { Ply, ViewedGame } from './game-line';
import { TagList } from './tag-list';

/** A game's controls, tags and moves, beside a board. Its content tells of more keys. */
@Component({
  selector: 'app-game-viewer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, LeavesFocus, TagList],
  host: { class: 'stack', '(document:keydown)': 'onKey($event)' },
  template: `
    <div class="steps" appLeavesFocus>
      <button type="button" class="button" aria-label="Start of the game" (click)="stepped.emit(0)">
        <app-icon name="first" />
      </button>
      <button type="button" class="button" aria-label="Previous move" (click)="stepped.emit(ply() - 1)">
        <app-icon name="previous" />
      </button>
      <p aria-live="polite">{{ line()[ply()]?.name }}</p>
      <button type="button" class="button" aria-label="Next move" (click)="stepped.emit(ply() + 1)">
        <app-icon name="next" />
      </button>
      <button type="button" class="button" aria-label="End of the game" (click)="stepped.emit(game().moves.length)">
        <app-icon name="last" />
      </button>
    </div>
    <app-tag-list [tags]="game().tags" />
    <div class="moves small" role="group" aria-label="Moves" appLeavesFocus>
      @for (step of line(); track $index) {
        <button
          type="button"
          tabindex="-1"
          [class.asked]="$index === game().ply"
          [attr.aria-current]="$index === ply() ? 'step' : null"
          (click)="stepped.emit($index)"
        >
          {{ step.short }}
        </button>
      }
    </div>
    <p class="small soft with-keyboard"><kbd>←</kbd> <kbd>→</kbd> moves <ng-content /></p>
  `,
  styles: `
    :host {
      gap: var(--panel-gap);
    }
    .steps {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    .steps button {
      width: 48px;
      min-height: 44px;
      padding: 0;
    }
    .steps p {
      flex: 1;
      font-weight: 700;
      text-align: center;
    }
    .moves button {
      min-width: 24px;
      min-height: 26px;
      padding: 0 4px;
      border: 0;
      border-radius: 6px;
      background: none;
    }
    .moves .asked {
      box-shadow: inset 0 0 0 2px var(--mark);
    }
    .moves [aria-current] {
      background: var(--ink);
      color: var(--paper);
    }
  `,
})
export class GameViewer {
  readonly game = input.required<ViewedGame>();
  readonly line = input.required<readonly Ply[]>();
  readonly ply = input.required<number>();
  readonly stepped = output<number>();

  protected onKey(event: KeyboardEvent): void {
    const plies: Partial<Record<string, number>> = {
      ArrowLeft: this.ply() - 1,
      ArrowRight: this.ply() + 1,
      Home: 0,
      End: this.game().moves.length,
    };
    const ply = plies[event.key];
    if (ply === undefined || !isPlainKey(event)) return;
    event.preventDefault();
    this.stepped.emit(ply);
  }
}
