import { ChangeDetectionStrategy, Component, computed, ElementRef, inject, input, output, signal } from '@angular/core';
import type { SquareName } from 'chessops';
import { Board } from '../../board/board';
import { ARROWS, pointOf, squareAt } from '../../board/geometry';

/** The square whose button this is. */
export function squareOf(target: EventTarget | null): SquareName | undefined {
  return target instanceof HTMLElement ? (target.dataset['square'] as SquareName | undefined) : undefined;
}

/** A button over each square. Together they are one tab stop, and the arrow keys move among them. */
@Component({
  selector: 'app-square-grid',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Squares', '(keydown)': 'onKey($event)' },
  template: `
    @for (square of squares(); track square) {
      <button
        type="button"
        [attr.data-square]="square"
        [attr.aria-label]="square + ', ' + describe()(square)"
        [attr.aria-pressed]="square === marked()"
        [class.grip]="grips().includes(square)"
        [tabindex]="square === cursor() ? 0 : -1"
        (focus)="cursor.set(square)"
        (click)="chosen.emit(square)"
      ></button>
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      display: grid;
      grid-template: repeat(8, 1fr) / repeat(8, 1fr);
    }
    button {
      padding: 0;
      border: 0;
      background: none;
    }
    button:focus-visible {
      outline: 3px solid #14212b;
      outline-offset: -3px;
      box-shadow: inset 0 0 0 5px #fff;
    }
    [aria-pressed='true'] {
      background: var(--mark);
    }
    .grip {
      cursor: grab;
      touch-action: none;
    }
  `,
})
export class SquareGrid {
  readonly describe = input.required<(square: SquareName) => string>();
  readonly marked = input.required<SquareName | null>();
  /** The squares from which a finger drags, and does not scroll the page. */
  readonly grips = input<readonly SquareName[]>([]);
  readonly chosen = output<SquareName>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly orientation = inject(Board).orientation;
  protected readonly cursor = signal<SquareName>('e4');
  protected readonly squares = computed(() =>
    Array.from({ length: 64 }, (_, i) => squareAt({ x: i % 8, y: i / 8 }, this.orientation())),
  );

  protected onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = pointOf(this.cursor(), this.orientation());
    const next = squareAt({ x: x + step.x, y: y + step.y }, this.orientation());
    this.host.querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
  }
}
