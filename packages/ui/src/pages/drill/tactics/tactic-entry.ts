import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  type ElementRef,
  input,
  model,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { MoveField } from '../../../board/move-field';
import { Icon } from '../../../icon/icon';
import { isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { SETTLE_MILLIS } from '../../../keyboard/main-action';
import type { Scene, SceneDrill } from './scene';
import { SHOW_ME, type TacticAnswer } from './solution';
import { taskText, WORDS } from './words';

/** The question under its content, and the ways to answer it beside the board. */
@Component({
  selector: 'app-tactic-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, LeavesFocus, MoveField],
  host: { class: 'panel', '(document:keydown)': 'onKey($event)' },
  templateUrl: './tactic-entry.html',
  styleUrls: ['../parts.css', './tactic-entry.css'],
})
export class TacticEntry {
  readonly scene = input.required<Scene<SceneDrill>>();
  readonly replying = model(false);
  readonly locked = input(false);
  readonly answered = output<TacticAnswer>();

  private readonly keys = viewChild.required<ElementRef<HTMLElement>>('keys');
  /** One tap answers, so the second half of a doubled tap on "Next question" must not. */
  private readonly settled = signal<Scene<SceneDrill> | null>(null);
  protected readonly ready = computed(() => this.settled() === this.scene() && !this.locked());
  protected readonly takesMove = computed(() => this.replying() || this.scene().drill !== 'safe');
  protected readonly task = computed(() => taskText(this.scene(), this.replying()));
  protected readonly keysHelp = computed(() => {
    if (this.scene().drill === 'mistake') return 'Your answer. Type the move, or a question mark to be shown.';
    return this.takesMove()
      ? 'Your answer. Type the move, or S if you are safe.'
      : 'Your answer. Press S for safe, or N for not safe.';
  });
  /** A capital N that opened the field is also the start of a knight's move. */
  private begun = '';
  protected readonly words = WORDS;
  protected readonly giveUp = { move: SHOW_ME };

  constructor() {
    effect((onCleanup) => {
      const scene = this.scene();
      const timer = setTimeout(() => this.settled.set(scene), SETTLE_MILLIS);
      onCleanup(() => clearTimeout(timer));
    });
    afterRenderEffect(() => {
      const keys = this.keys().nativeElement;
      // A touch screen's keyboard would cover the board.
      const isTyped = this.takesMove() && !matchMedia('(hover: none)').matches;
      const field = keys.querySelector('input');
      if (field && this.begun) [field.value, this.begun] = [this.begun, ''];
      ((isTyped && field) || keys).focus({ preventScroll: true });
    });
  }

  protected press(answer: TacticAnswer): void {
    if (this.ready()) this.answered.emit(answer);
  }

  protected toggle(): void {
    if (this.ready()) this.replying.set(!this.replying());
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.locked() || event.repeat || !this.isShortcut(event)) return;
    const key = event.key.toLowerCase();
    if (key === 's' && this.scene().drill !== 'mistake') this.answered.emit({ safe: true });
    else if (key === '?') this.answered.emit(this.giveUp);
    else if (key === 'n' && !this.takesMove()) this.beginReply(event.shiftKey ? 'N' : '');
    else if (key === 'escape' && this.replying()) this.replying.set(false);
    else return;
    event.preventDefault();
  }

  private beginReply(typed: string): void {
    this.begun = typed;
    this.replying.set(true);
  }

  /** No move begins with S or a question mark, so they work in the field too while it is empty. */
  private isShortcut(event: KeyboardEvent): boolean {
    const field = this.keys().nativeElement.querySelector('input');
    if (!field || event.target !== field) return isPlainKey(event);
    return !event.ctrlKey && !event.metaKey && !event.altKey && (field.value === '' || event.key === 'Escape');
  }
}
