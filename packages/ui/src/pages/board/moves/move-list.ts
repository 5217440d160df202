import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { type GameTree, nodeOf, resultOf, START } from '@chessdrills/chess';
import { moveRuns, readable } from './move-runs';

const DEEPEST_INDENT = 6;

@Component({
  selector: 'app-move-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Moves', tabindex: '0' },
  template: `
    @if (preface()) {
      <p>
        <bdi class="comment">{{ preface() }}</bdi>
      </p>
    }
    @for (run of runs(); track $index) {
      <p [class.variation]="run.depth" [class.opens]="run.opensVariation" [style.--depth]="indent(run.depth)">
        @for (move of run.moves; track move.id) {
          @if (move.introduction) {
            <bdi class="comment">{{ move.introduction }}</bdi>
          }
          <button
            type="button"
            tabindex="-1"
            [attr.aria-current]="move.id === game().current ? 'step' : null"
            (click)="chosen.emit(move.id)"
          >
            {{ move.text }}
          </button>
          @if (move.comment) {
            <bdi class="comment">{{ move.comment }}</bdi>
          }
        }
      </p>
    } @empty {
      <p class="comment">Drag a piece, press two squares, or type a move.</p>
      <p class="comment with-keyboard">
        <kbd>←</kbd><kbd>→</kbd> moves, <kbd>↑</kbd><kbd>↓</kbd> variations, <kbd>F</kbd> flip, <kbd>C</kbd> counts
      </p>
    }
    @if (result() !== '*') {
      <p class="result">{{ result() }}</p>
    }
  `,
  styleUrl: './move-list.css',
})
export class MoveList {
  readonly game = input.required<GameTree>();
  readonly chosen = output<number>();

  /** Stepping through a game does not list it again. */
  private readonly contents = computed(() => this.game(), {
    equal: (a, b) => a.nodes === b.nodes && a.result === b.result,
  });
  protected readonly runs = computed(() => moveRuns(this.contents()));
  protected readonly preface = computed(() => readable(nodeOf(this.contents(), START).comment));
  protected readonly result = computed(() => resultOf(this.contents()));

  constructor() {
    const list = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Not scrollIntoView, which would move the page, and the board with it.
    afterRenderEffect(() => {
      this.game();
      const top = list.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
      const isInView = top >= list.scrollTop && top + 56 <= list.scrollTop + list.clientHeight;
      if (!isInView) list.scrollTop = top - list.clientHeight / 3;
    });
  }

  protected indent(depth: number): number {
    return Math.min(depth, DEEPEST_INDENT);
  }
}
