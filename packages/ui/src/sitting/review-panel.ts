import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Verdict } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import type { Color } from 'chessops';
import type { Destination } from '../drill-tiles/drill-catalogue';
import { gameCaption } from '../game/game-tags';
import { Autofocus } from '../keyboard/autofocus';
import { isPlainKey } from '../keyboard/keys';
import { MainAction } from '../keyboard/main-action';
import { IS_PRACTICE_APP } from '../practice-data/is-practice-app';
import { GameSection } from './game-section';
import { isLast } from './mixed/ending';
import { ReportQuestion } from './report-question';
import type { Shown } from './sitting-state';
import { SittingActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectHasGame } from './sitting.selectors';
import { VerdictLine } from './verdict-line';
import type { VerdictText } from './verdict-text';

/**
 * The verdict, the drill's explanation as content, the game when it is shown, and the way on.
 * Content marked `reviewFoot` stands last.
 */
@Component({
  selector: 'app-review-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, GameSection, MainAction, ReportQuestion, RouterLink, VerdictLine],
  host: { class: 'panel', '(document:keydown)': 'onKey($event)' },
  templateUrl: './review-panel.html',
  styleUrl: './review-panel.css',
})
export class ReviewPanel {
  readonly verdict = input.required<Verdict>();
  readonly text = input.required<VerdictText>();
  /** How many parts the explanation has. The digits choose among them, and the arrows go on to the game. */
  readonly parts = input(0);
  /** What a part is, as in "other squares". */
  readonly noun = input('square');
  /** The part that it opens on. */
  readonly first = input(0);
  /** The side at the bottom, where the drill fixes it. The board page opens the same way up. */
  readonly side = input<Color>();
  /** Where a sitting of one question ends, if not at the board. */
  readonly wayOut = input<Destination & { label: string }>();

  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly state = this.store.selectSignal(sitting.selectSittingState);
  protected readonly hasGame = this.store.selectSignal(selectHasGame);
  protected readonly shown = computed(() => this.state().shown ?? this.first());
  protected readonly position = computed(() => ({ fen: this.state().question?.fen, side: this.side() }));
  /** A sitting of one question has nothing to sum up. */
  protected readonly ending = computed(() => {
    const board = { label: 'To the board', path: '/board', params: this.position() };
    return this.state().plan && this.verdict().sitting.focus === 'position' ? board : this.wayOut();
  });
  /** The operators cannot look into a player's own library, repertoire, position or set. */
  protected readonly isReportable = computed(
    () => !this.isPracticeApp && !this.verdict().isPrivate && !this.state().question?.setId,
  );
  protected readonly isLast = computed(() => isLast(this.state().question, this.verdict()));
  protected readonly caption = computed(() => {
    const { game } = this.state();
    return game ? gameCaption(game.tags) : '';
  });

  protected goOn(): void {
    const ending = this.ending();
    if (ending) void this.router.navigate([ending.path], { queryParams: ending.params });
    else if (this.verdict().summary) this.store.dispatch(SittingActions.summaryRequested());
    else this.ask();
  }

  protected ask(): void {
    this.store.dispatch(SittingActions.questionRequested({ newSitting: false }));
  }

  protected onKey(event: KeyboardEvent): void {
    const shown = this.parts() && isPlainKey(event) ? this.destination(event.key) : undefined;
    if (shown === undefined) return;
    event.preventDefault();
    this.store.dispatch(SittingActions.shown({ shown }));
  }

  private destination(key: string): Shown | undefined {
    const [shown, parts] = [this.shown(), this.parts()];
    if (Number(key) >= 1 && Number(key) <= parts) return Number(key) - 1;
    // In the game, the arrows step through its moves.
    if (shown === 'game') return undefined;
    if (key === 'ArrowLeft') return Math.max(0, shown - 1);
    if (key !== 'ArrowRight') return undefined;
    if (shown + 1 < parts) return shown + 1;
    return this.hasGame() ? 'game' : undefined;
  }
}
