import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { SetResults } from '@chessdrills/contracts/http';
import { ARROWS } from '@chessdrills/ui/board/geometry';
import { Choice, type Option } from '@chessdrills/ui/forms/choice';
import { Icon } from '@chessdrills/ui/icon/icon';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { AnswerMark } from './answer-mark';
import { rowsOf, type Order } from './grid';

/** Who answered what. It is one stop for Tab, and the arrow keys move within it. */
@Component({
  selector: 'app-answer-grid',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerMark, Choice, Icon, SecondsPipe, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './answer-grid.html',
  styleUrl: './answer-grid.css',
})
export class AnswerGrid {
  readonly results = input.required<SetResults>();
  /** The index of a question whose board is wanted. */
  readonly questionChosen = output<number>();

  private readonly table = viewChild.required<ElementRef<HTMLTableElement>>('table');

  protected readonly orders: Option<Order>[] = [
    { value: 'name', label: 'By name' },
    { value: 'score', label: 'By score' },
  ];
  protected readonly order = signal<Order>('name');
  protected readonly rows = computed(() => rowsOf(this.results(), this.order()));
  /** By name, as rows move when the results are refreshed. */
  protected readonly choice = signal<{ username: string; question: number } | null>(null);
  protected readonly chosen = computed(() => {
    const choice = this.choice();
    const cell = choice && this.rows().find(({ username }) => username === choice.username)?.cells[choice.question];
    return cell ? { ...choice, ...cell } : null;
  });
  protected readonly tabStop = computed(() => this.chosen() ?? { username: this.rows()[0]?.username, question: 0 });

  protected move(event: KeyboardEvent, row: number, question: number): void {
    const last = this.results().questions.length - 1;
    const ends: Partial<Record<string, { x: number; y: number }>> = {
      Home: { x: -question, y: 0 },
      End: { x: last - question, y: 0 },
    };
    const step = ARROWS[event.key] ?? ends[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = this.table().nativeElement.tBodies[0]?.rows[row + step.y]?.querySelectorAll('button');
    const next = buttons?.[question + step.x];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
