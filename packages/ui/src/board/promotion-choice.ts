import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  type ElementRef,
  inject,
  input,
  output,
  viewChildren,
} from '@angular/core';
import { PROMOTIONS } from '@chessdrills/chess';
import { charToRole, type Color, type Role } from 'chessops';
import type { Point } from './geometry';
import { PieceImage } from './piece-image';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The four pieces, down the file from the promotion square. Escape, or a press elsewhere on the board, chooses none. */
@Component({
  selector: 'app-promotion-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PieceImage],
  host: { role: 'dialog', 'aria-label': 'Promote the pawn to', '(keydown)': 'onKey($event)' },
  template: `
    <button type="button" class="cancel" tabindex="-1" aria-label="Cancel" (click)="chosen.emit(undefined)"></button>
    @for (role of roles; track role) {
      <button
        #choice
        type="button"
        class="choice"
        [attr.aria-label]="role"
        [style.left.%]="at().x * 12.5"
        [style.top.%]="(at().y === 0 ? $index : 7 - $index) * 12.5"
        (click)="chosen.emit(role)"
      >
        <app-piece-image [color]="color()" [kind]="role" />
      </button>
    }
  `,
  styles: `
    :host,
    .cancel {
      position: absolute;
      inset: 0;
      z-index: 12;
      pointer-events: auto;
    }
    .cancel {
      border: 0;
      border-radius: var(--board-radius, 8px);
      background: #0a111699;
      cursor: default;
    }
    .choice {
      position: absolute;
      z-index: 13;
      width: 12.5%;
      height: 12.5%;
      padding: 2px;
      border: 0;
      border-radius: 20%;
      background: var(--light-square);
      outline-offset: -3px;
    }
    .choice:is(:hover, :focus) {
      background: var(--mark);
    }
  `,
})
export class PromotionChoice {
  readonly color = input.required<Color>();
  readonly at = input.required<Point>();
  readonly chosen = output<Role | undefined>();

  protected readonly roles = PROMOTIONS;
  private readonly choices = viewChildren<ElementRef<HTMLElement>>('choice');

  constructor() {
    const before = document.activeElement;
    afterNextRender(() => this.choices()[0]?.nativeElement.focus({ preventScroll: true }));
    inject(DestroyRef).onDestroy(() => before instanceof HTMLElement && before.focus({ preventScroll: true }));
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The page's own shortcuts wait until the choice is made.
    event.stopPropagation();
    const role = PROMOTIONS.find((it) => it === charToRole(event.key));
    const arrow = (STEPS[event.key] ?? 0) * (this.at().y === 0 ? 1 : -1);
    const step = event.key === 'Tab' ? (event.shiftKey ? -1 : 1) : arrow;
    if (role ?? event.key === 'Escape') this.chosen.emit(role);
    else if (step) this.moveFocus(step);
    else return;
    event.preventDefault();
  }

  private moveFocus(step: number): void {
    const buttons = this.choices().map(({ nativeElement }) => nativeElement);
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((index + step) % buttons.length)?.focus();
  }
}
