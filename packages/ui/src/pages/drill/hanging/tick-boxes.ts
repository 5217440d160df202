import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { Board } from '../../../board/board';
import { pointOf } from '../../../board/geometry';
import { isPlainKey } from '../../../keyboard/keys';
import { Icon } from '../../../icon/icon';
import { inReadingOrder, neighbour } from '../reading-order';

/** A tick box over each piece. Together they are one stop for Tab, and the arrows move among them. */
@Component({
  selector: 'app-tick-boxes',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { role: 'group', 'aria-label': 'Pieces that hang', tabindex: '-1', '(document:keydown)': 'onKey($event)' },
  template: `
    @for (box of boxes(); track box.key) {
      <div class="square" [class.lit]="box.ticked" [style.left.%]="box.x * 12.5" [style.top.%]="box.y * 12.5">
        <input
          type="checkbox"
          [name]="box.square"
          [checked]="box.ticked"
          [tabIndex]="box.square === stop() ? 0 : -1"
          [attr.aria-label]="box.name"
          (focus)="stop.set(box.square)"
          (click)="press($event, box.square)"
        />
        <span class="box">
          @if (box.ticked) {
            <app-icon name="tick" />
          }
        </span>
      </div>
    }
  `,
  styleUrl: './marks.css',
  styles: `
    input {
      position: absolute;
      inset: 0;
      z-index: 5;
      width: 100%;
      height: 100%;
      margin: 0;
      outline-color: var(--black-side);
      outline-offset: -3px;
      appearance: none;
      cursor: pointer;
      touch-action: manipulation;
    }
  `,
})
export class TickBoxes {
  /** Names by square. */
  readonly pieces = input.required<ReadonlyMap<string, string>>();
  readonly ticked = input.required<readonly string[]>();
  readonly locked = input.required<boolean>();
  readonly toggled = output<string>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly orientation = inject(Board).orientation;
  private readonly squares = computed(() => inReadingOrder([...this.pieces().keys()], this.orientation()));
  protected readonly stop = linkedSignal(() => this.squares()[0]);

  protected readonly boxes = computed(() =>
    this.squares().map((square) => {
      const { x, y } = pointOf(square, this.orientation());
      return { square, x, y, key: y * 8 + x, name: this.pieces().get(square), ticked: this.ticked().includes(square) };
    }),
  );

  protected press(event: Event, square: string): void {
    if (this.locked()) event.preventDefault();
    else this.toggled.emit(square);
  }

  protected onKey(event: KeyboardEvent): void {
    const stop = this.stop();
    if (!stop || !event.key.startsWith('Arrow') || !isPlainKey(event)) return;
    event.preventDefault();
    const onBox = this.host.querySelector(':focus') !== null;
    const to = onBox ? neighbour(this.squares(), stop, event.key, this.orientation()) : stop;
    if (to) this.host.querySelector<HTMLElement>(`[name=${to}]`)?.focus();
  }
}
