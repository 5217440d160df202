import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  model,
  output,
  signal,
} from '@angular/core';
import { Store } from '@ngrx/store';
import { Board, EMPTY_BOARD } from '../../../board/board';
import { MoveArrow } from '../../../board/move-arrow';
import { RefutationArrows } from '../../../refutation/refutation-arrows';
import { playback } from '../playback/playback';
import { framesOf, type Frame, type Scene, type SceneDrill } from './scene';
import type { ShownLine } from './solution';

/** Long enough for the eye to land on a new position, so that it sees the opponent's move slide. */
const LAST_MOVE_MILLIS = 350;

/** A scene's board, from the player's side. It takes the move that answers, and then shows a line. */
@Component({
  selector: 'app-tactic-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, MoveArrow, RefutationArrows],
  host: { '(click)': 'onClick()' },
  template: `
    <app-board
      [fen]="frame().fen"
      [lastMove]="frame().move"
      [orientation]="scene()?.player ?? 'white'"
      [movable]="open() && index() === 1"
      (moved)="replied.emit($event.san)"
    >
      @if (!game() && scene(); as scene) {
        @if (index() === 0 && scene.drill === 'safe') {
          <app-move-arrow [san]="scene.move" />
        }
        @if (line(); as line) {
          <app-refutation-arrows [arrows]="line.arrows" [ply]="index() - 1" />
        }
      }
    </app-board>
  `,
  styles: ':host { display: block; }',
})
export class TacticBoard {
  readonly scene = input.required<Scene<SceneDrill> | null>();
  /** An answer can be given. */
  readonly open = input.required<boolean>();
  /** The player's move has been put on the board, to be replied to. */
  readonly replying = model(false);
  /** A reply whose verdict is on its way. */
  readonly sent = input<string>();
  /** Once there is a verdict. */
  readonly line = input<ShownLine>();
  /** Another position, such as one of the game, in place of the scene. */
  readonly game = input<Frame>();
  readonly replied = output<string>();

  private readonly stepped = inject(Store).selectSignal(playback.selectPly);
  /** The scene whose last move has had its time to be seen. */
  private readonly introduced = signal<Scene<SceneDrill> | null>(null);
  private readonly isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;

  private readonly frames = computed(() => {
    const [scene, sent] = [this.scene(), this.sent()];
    return scene ? framesOf(scene, this.line()?.moves ?? (sent ? [sent] : [])) : [];
  });
  protected readonly index = computed(() => {
    const scene = this.scene();
    if (this.line()) return Math.min(this.stepped() ?? 1, this.frames().length - 1);
    if (this.sent()) return 2;
    return Number(scene?.drill === 'safe' ? this.replying() : this.isStill || this.introduced() === scene);
  });
  protected readonly frame = computed<Frame>(() => this.game() ?? this.frames()[this.index()] ?? { fen: EMPTY_BOARD });

  constructor() {
    effect((onCleanup) => {
      const scene = this.scene();
      const timer = setTimeout(() => this.introduced.set(scene), LAST_MOVE_MILLIS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  /** Whoever reaches for a piece has a reply in mind. */
  protected onClick(): void {
    if (this.open() && this.scene()?.drill === 'safe') this.replying.set(true);
  }
}
