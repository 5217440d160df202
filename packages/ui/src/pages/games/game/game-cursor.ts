import { computed, DestroyRef, inject, signal } from '@angular/core';
import type { OwnGameReview } from '@chessdrills/contracts/http';
import { gameLine } from '../../../game/game-line';
import { betterFrames, pictureOf, refutationFrames, type Frame } from '../mistakes/frames';

export type LineName = 'refutation' | 'better';

/** Long enough to see a move slide, and what it took. */
const MOVE_MILLIS = 900;

/** Where the board stands: at a move of the game, or in one of the two lines that explain a mistake. */
export class GameCursor {
  /** The opponent's mistakes are marked too. */
  readonly showsBothSides = signal(false);
  /** `step` counts from 0. */
  readonly aside = signal<{ line: LineName; step: number } | null>(null);
  readonly isPlaying = signal(false);

  readonly line = computed(() => gameLine({ tags: {}, ...this.game() }));
  private readonly wanted = signal(0);
  readonly ply = computed(() => Math.max(0, Math.min(this.wanted(), this.line().length - 1)));
  readonly mistakes = computed(() => {
    const { review, side } = this.game();
    return review?.mistakes.filter((mistake) => this.showsBothSides() || mistake.side === side) ?? [];
  });
  readonly mistake = computed(() => this.mistakes().find(({ ply }) => ply === this.ply()));
  readonly previousMistake = computed(() => this.mistakes().findLast(({ ply }) => ply < this.ply()));
  readonly nextMistake = computed(() => this.mistakes().find(({ ply }) => ply > this.ply()));
  readonly lines = computed((): Record<LineName, Frame[]> => {
    const mistake = this.mistake();
    return { refutation: mistake ? refutationFrames(mistake) : [], better: mistake ? betterFrames(mistake) : [] };
  });
  readonly frame = computed((): Frame => {
    const [aside, mistake] = [this.aside(), this.mistake()];
    const shown = (aside && this.lines()[aside.line][aside.step]) ?? (mistake && pictureOf(mistake));
    return shown ?? this.line()[this.ply()] ?? { fen: this.game().startFen, name: 'Start' };
  });

  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly game: () => OwnGameReview) {
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  /** Without a ply, it only leaves a line. */
  goTo(ply = this.ply()): void {
    this.stop();
    this.wanted.set(ply);
    this.aside.set(null);
  }

  enter(line: LineName, step: number): void {
    this.stop();
    this.aside.set({ line, step });
  }

  /** Stepping back from a line's first move returns to the game. */
  stepBy(plies: 1 | -1): void {
    const aside = this.aside();
    if (!aside) return this.goTo(this.ply() + plies);
    const step = Math.min(aside.step + plies, this.lines()[aside.line].length - 1);
    if (step < 0) this.goTo();
    else this.enter(aside.line, step);
  }

  play(line: LineName): void {
    let step = 0;
    this.enter(line, step);
    if (this.lines()[line].length < 2) return;
    this.isPlaying.set(true);
    this.timer = setInterval(() => {
      this.aside.set({ line, step: ++step });
      if (step >= this.lines()[line].length - 1) this.stop();
    }, MOVE_MILLIS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.isPlaying.set(false);
  }
}
