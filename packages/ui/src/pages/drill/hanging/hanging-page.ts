import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import type { SquareName } from 'chessops';
import { Board, EMPTY_BOARD } from '../../../board/board';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { draftAnswer } from '../../../sitting/draft';
import { GameButton } from '../../../sitting/game-button';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { spoken, verdictText } from '../../../sitting/verdict-text';
import { Icon } from '../../../icon/icon';
import { FOCUS_ENDINGS } from '../endings';
import { FOCUS_TITLES } from '../focus-titles';
import { MoveStepper } from '../playback/move-stepper';
import { playback, PlaybackActions } from '../playback/playback';
import { ExchangeMarks } from './exchange-marks';
import { HangingEntry } from './hanging-entry';
import { isRight, markWords, movesShown, tickablePieces } from './pieces';
import { TickBoxes } from './tick-boxes';
import { HANGING_DRAFT, toggleSquare } from './ticks';

const NOTHING_HANGS = 'Nothing hangs: no capture wins material';

@Component({
  selector: 'app-hanging-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Board,
    ExchangeMarks,
    GameButton,
    HangingEntry,
    Icon,
    LeavesFocus,
    MoveStepper,
    ReviewPanel,
    RouterLink,
    SittingStage,
    TickBoxes,
  ],
  templateUrl: './hanging-page.html',
  styleUrls: ['../parts.css', '../summary-links.css'],
  styles: `
    :host {
      --under-board: 224px;
    }
  `,
})
export class HangingPage {
  /** From the address: the one library to practise on, the one position, or a focus. */
  readonly library = input<string>();
  readonly fen = input<string>();
  readonly focus = input<string>();

  private readonly store = inject(Store);
  protected readonly offered = computed(() =>
    (['misses', 'weakSpot'] as const).find((focus) => focus === this.focus()),
  );
  protected readonly draft = draftAnswer(HANGING_DRAFT);
  protected readonly sitting = sit<'hanging'>(
    () => ({
      request: {
        drill: 'hanging',
        lists: 'none',
        library: this.library() || undefined,
        fen: this.fen() || undefined,
        focus: this.offered(),
      },
      series: 'hanging',
      endings: FOCUS_ENDINGS,
    }),
    this.draft,
  );
  private readonly ply = this.store.selectSignal(playback.selectPly);
  protected readonly words = { verdictText, markWords, isRight, nothingHangs: NOTHING_HANGS };
  protected readonly title = computed(() => {
    const focus = this.offered();
    return this.sitting.titled(`Hanging pieces${focus ? ` · ${FOCUS_TITLES[focus]}` : ''}`);
  });

  protected readonly pieces = computed(() => tickablePieces(this.sitting.question()?.fen ?? EMPTY_BOARD));
  protected readonly explained = computed(() =>
    this.sitting.reviewed()?.pieces.find((_, i) => i === (this.sitting.shown() ?? 0)),
  );
  private readonly moves = computed(() => {
    const piece = this.explained();
    return piece ? movesShown(piece) : [];
  });
  protected readonly line = computed(() => this.moves().map(({ san }) => san));
  protected readonly nothingHangs = computed(
    () => !this.sitting.verdict()?.pieces.some((piece) => piece.hanging || piece.doubt),
  );
  protected readonly position = computed(() => {
    const played = this.moves()[(this.ply() ?? 0) - 1];
    return played ? { fen: played.fen, move: [played.from, played.to] as SquareName[] } : this.sitting.position();
  });

  protected readonly announcement = computed(() => {
    const verdict = this.sitting.verdict();
    if (!verdict) return 'Tick every piece that hangs, or none.';
    const marks = verdict.pieces.map((piece) => `${markWords(piece)}: ${this.pieces().get(piece.square)}`);
    return spoken(verdictText(verdict), this.nothingHangs() ? [NOTHING_HANGS, ...marks] : marks);
  });

  constructor() {
    effect(() => {
      const piece = this.explained();
      if (piece) this.store.dispatch(PlaybackActions.played({ from: 0, to: movesShown(piece).length }));
    });
  }

  protected toggle(square: string): void {
    this.draft.value.update((ticks) => toggleSquare(ticks, square));
  }
}
