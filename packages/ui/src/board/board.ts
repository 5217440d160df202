import {
  afterRenderEffect,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { type LegalMove, legalMove, promotes, readFen } from '@chessdrills/chess';
import { positionText } from '@chessdrills/content/board/position-text';
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Config } from '@lichess-org/chessground/config';
import { type Chess, type Color, type NormalMove, parseSquare, type Role, type SquareName } from 'chessops';
import { chessgroundDests } from 'chessops/compat';
import { fromEvent, merge } from 'rxjs';
import { type Point, pointOf, squareAt } from './geometry';
import { PromotionChoice } from './promotion-choice';

export const EMPTY_BOARD = '8/8/8/8/8/8/8/8';
const EDGE = [0, 1, 2, 3, 4, 5, 6, 7];

interface Promotion {
  move: NormalMove;
  color: Color;
  at: Point;
}

/** A position. Its content is laid over the squares, and can size itself by `--square`. */
@Component({
  selector: 'app-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PromotionChoice],
  template: `
    <div #ground class="cg-wrap" role="img" [attr.aria-label]="text()"></div>
    <div class="layers" [class.movable]="position()">
      <svg viewBox="0 0 80 80" aria-hidden="true">
        @for (label of coordinates(); track $index) {
          <text [attr.x]="label.x" [attr.y]="label.y" [class.on-dark]="label.onDark">{{ label.text }}</text>
        }
      </svg>
      <ng-content />
      @if (promoting(); as it) {
        <app-promotion-choice [color]="it.color" [at]="it.at" (chosen)="finish(it.move, $event)" />
      }
    </div>
  `,
  styleUrl: './board.css',
})
export class Board {
  readonly fen = input.required<string>();
  readonly orientation = input<Color>('white');
  readonly lastMove = input<SquareName[]>();
  /** Lets the side to move make a legal move, by drag or by two presses. */
  readonly movable = input(false, { transform: booleanAttribute });
  /** The piece goes back unless `fen` changes in answer. */
  readonly moved = output<LegalMove>();
  /** A square of a movable board was pressed. */
  readonly pressed = output<SquareName>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly element = viewChild.required<ElementRef<HTMLElement>>('ground');
  private ground?: Api;

  protected readonly text = computed(() => `Chessboard. ${positionText(this.fen())}`);
  protected readonly coordinates = computed(() =>
    EDGE.flatMap((i) => [
      { text: squareAt({ x: i, y: 7 }, this.orientation())[0], x: i * 10 + 9.1, y: 78.7, onDark: i % 2 === 0 },
      { text: squareAt({ x: 0, y: i }, this.orientation())[1], x: 0.9, y: i * 10 + 1.3, onDark: i % 2 === 1 },
    ]),
  );

  protected readonly position = computed(() => {
    const reading = this.movable() ? readFen(this.fen()) : undefined;
    return reading && 'position' in reading ? reading.position : undefined;
  });
  protected readonly promoting = linkedSignal<unknown, Promotion | undefined>({
    source: () => [this.position(), this.orientation()],
    computation: () => undefined,
  });
  private readonly attempts = signal(0);

  constructor() {
    afterRenderEffect(() => {
      // Chessground has moved the piece itself, so every attempt ends by drawing `fen` again.
      this.attempts();
      const lastMove = this.lastMove();
      // Only moves slide. A new question must be readable at once, as its clock is running.
      const enabled = lastMove !== undefined && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.ground ??= this.makeGround();
      if (this.ground.state.selected) this.ground.cancelMove();
      this.ground.set({
        fen: this.fen(),
        orientation: this.orientation(),
        lastMove,
        animation: { enabled },
        ...rulesOf(this.position()),
      });
    });
    // Chessground remembers where it is on the screen, and would miss a shift in the layout.
    const pointer = merge(
      ...['pointerdown', 'pointermove', 'pointerup'].map((type) => fromEvent(document, type, { capture: true })),
    ).subscribe(() => this.ground?.state.dom.bounds.clear());
    inject(DestroyRef).onDestroy(() => {
      pointer.unsubscribe();
      this.ground?.destroy();
    });
  }

  protected finish(move: NormalMove, promotion?: Role): void {
    const position = this.position();
    const whole = promotion ? { ...move, promotion } : move;
    this.promoting.set(undefined);
    this.attempts.update((count) => count + 1);
    if (position?.isLegal(whole)) this.moved.emit(legalMove(position, whole));
  }

  private makeGround(): Api {
    return Chessground(this.element().nativeElement, {
      fen: EMPTY_BOARD,
      coordinates: false,
      drawable: { enabled: false, visible: false },
      premovable: { enabled: false },
      movable: { free: false, events: { after: (from, to) => this.dropped(from as SquareName, to as SquareName) } },
      events: { select: (square) => this.pressed.emit(square as SquareName) },
      addDimensionsCssVarsTo: this.host,
    });
  }

  private dropped(from: SquareName, to: SquareName): void {
    const position = this.position();
    const move = { from: parseSquare(from), to: parseSquare(to) };
    if (!position || !promotes(position, move)) this.finish(move);
    else this.promoting.set({ move, color: position.turn, at: pointOf(to, this.orientation()) });
  }
}

function rulesOf(position: Chess | undefined): Config {
  return {
    turnColor: position?.turn ?? 'white',
    check: position?.isCheck() ?? false,
    movable: { color: position?.turn, dests: position && chessgroundDests(position) },
  };
}
