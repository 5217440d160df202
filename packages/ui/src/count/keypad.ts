import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { MAX_RANKED_COUNT } from '@chessdrills/drills';
import type { Color } from 'chessops';
import { isFreeEnter, isPlainKey } from '../keyboard/keys';
import { LeavesFocus } from '../keyboard/leaves-focus';
import { Icon } from '../icon/icon';
import { currentColor, currentSquare, isBegun, isComplete, type Entry, type EntryInput } from './entry';
import { entryMarks, markText } from './marks';

const LOW = Array.from({ length: MAX_RANKED_COUNT + 1 }, (_, count) => count);
const HIGH = LOW.map((count) => count + LOW.length);
const SIDES = [
  { color: 'white', name: 'White' },
  { color: 'black', name: 'Black' },
] as const;

const KEYS: Partial<Record<string, EntryInput>> = {
  ...Object.fromEntries([...'0123456789'].map((digit) => [digit, { kind: 'digit', count: Number(digit) }])),
  Backspace: { kind: 'backspace' },
  ArrowLeft: { kind: 'move', by: -1 },
  ArrowRight: { kind: 'move', by: 1 },
};
/** These scroll the page, unless the keypad has the focus. */
const FOCUSED_KEYS: Partial<Record<string, EntryInput>> = {
  ArrowUp: { kind: 'move', by: -2 },
  ArrowDown: { kind: 'move', by: 2 },
};

/** Entry by touch and by keyboard. As an `application`, it gets the digits that a screen reader would keep. */
@Component({
  selector: 'app-keypad',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  hostDirectives: [LeavesFocus],
  host: {
    role: 'application',
    tabindex: '-1',
    'aria-label': 'Your counts. Type White’s, then Black’s, for each square.',
    '(document:keydown)': 'onKey($event)',
  },
  templateUrl: './keypad.html',
  styleUrl: './keypad.css',
})
export class Keypad {
  readonly squares = input.required<readonly string[]>();
  readonly entry = input.required<Entry>();
  /** Counts above the ranked limit can occur. */
  readonly more = input(false, { transform: booleanAttribute });
  /** The squares are many: a blank is zero, and what is above and below is the page's to say. */
  readonly grid = input(false, { transform: booleanAttribute });
  readonly locked = input(false);
  readonly entered = output<EntryInput>();
  readonly submitted = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly sides = SIDES;
  protected readonly raised = signal<Color | null>(null);
  protected readonly color = computed(() => currentColor(this.entry()));
  protected readonly complete = computed(() => (this.grid() ? isBegun : isComplete)(this.entry()));
  protected readonly prompt = computed(() => {
    const marks = entryMarks(this.squares(), this.entry());
    const [mark, color] = [marks[currentSquare(this.entry())], this.color()];
    if (mark && color) return `${mark.square}, ${color}: ${mark[color] ?? 'blank'}`;
    if (this.grid()) return 'That was the last square. Enter submits.';
    return `${marks.map(markText).join('. ')}. Enter submits.`;
  });

  protected counts(color: Color): number[] {
    return this.raised() === color ? HIGH : LOW;
  }

  protected tap(color: Color, count: number): void {
    this.raised.set(null);
    this.entered.emit({ kind: 'tap', color, count });
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.locked() || !isPlainKey(event)) return;
    const input = KEYS[event.key] ?? (event.target === this.host && !this.grid() ? FOCUSED_KEYS[event.key] : undefined);
    if (input) {
      event.preventDefault();
      if (!event.repeat || input.kind !== 'digit') this.entered.emit(input);
    } else if (isFreeEnter(event) && !event.repeat) {
      // The page judges whether the entry is whole: a fast Enter can arrive before the last digit is drawn here.
      this.submitted.emit();
    }
  }
}
