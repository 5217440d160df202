import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Game, VerdictOf } from '@chessdrills/contracts/http';
import type { Mark } from '../shared/count/marks';
import { Reasons } from '../shared/count/reasons';
import { SquareRow } from '../shared/count/square-row';
import { gameCaption } from '../shared/game/game-tags';
import { Autofocus } from '../shared/keyboard/autofocus';
import { isPlainKey } from '../shared/keyboard/keys';
import { MainAction } from '../shared/keyboard/main-action';
import type { Shown } from './drill.actions';
import { VerdictLine } from './verdict-line';

/** The explanation, one square at a time, and then the game, which is this panel's content. */
@Component({
  selector: 'app-review-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, MainAction, Reasons, SquareRow, VerdictLine],
  host: { class: 'panel', '(document:keydown)': 'onKey($event)' },
  template: `
    <section class="panel-body" tabindex="0" aria-label="Explanation">
      <app-verdict-line class="beside" [verdict]="verdict()" />
      <app-square-row [marks]="marks()" (picked)="show.emit($event)">
        <button type="button" class="game" [attr.aria-pressed]="shown() === 'game'" (click)="show.emit('game')">
          Game
        </button>
      </app-square-row>
      @if (solved(); as solved) {
        <app-reasons [solved]="solved" [given]="verdict().outcome === 'answered' ? solved.given : undefined" />
        <div class="foot small soft">
          <p>{{ caption() }}</p>
          <p class="with-keyboard"><kbd>←</kbd> <kbd>→</kbd> other squares, then the game</p>
        </div>
      }
      <ng-content />
      <ng-content select="app-report-question" />
    </section>
    <div class="panel-actions">
      <app-verdict-line class="beneath" [verdict]="verdict()" />
      <button type="button" class="button primary" appAutofocus (appMainAction)="next.emit()">
        {{ verdict().summary ? 'See summary' : 'Next question' }}
        <kbd class="with-keyboard" aria-hidden="true">Enter</kbd>
      </button>
    </div>
  `,
  styles: `
    .beside {
      display: var(--beside);
    }
    .beneath {
      --verdict-size: 1.2rem;
      --verdict-gap: 0;
      display: var(--beneath);
      min-width: 6.5rem;
      padding: 0 0.5rem 0 4px;
      font-size: 0.8125rem;
      line-height: 1.3;
    }
    .game {
      padding: 0 0.5rem;
      border: 2px solid transparent;
      border-radius: 12px;
      background: var(--well);
      font-size: 0.9375rem;
      font-weight: 700;
    }
    .game[aria-pressed='true'] {
      border-color: var(--brand);
      background: var(--brand-wash);
    }
    .foot {
      display: grid;
      gap: 0.25rem;
      margin-top: auto;
      padding: 0 4px;
    }
    .foot p {
      min-height: 1lh;
    }
  `,
})
export class ReviewPanel {
  readonly verdict = input.required<VerdictOf<'count'>>();
  readonly marks = input.required<readonly Mark[]>();
  readonly shown = input.required<Shown>();
  readonly game = input.required<Game | null>();
  readonly show = output<Shown>();
  readonly next = output();

  protected readonly solved = computed(() => this.verdict().solution.find((_, i) => i === this.shown()));
  protected readonly caption = computed(() => {
    const game = this.game();
    return game ? gameCaption(game.tags) : '';
  });

  protected onKey(event: KeyboardEvent): void {
    const shown = isPlainKey(event) ? this.destination(event.key) : undefined;
    if (shown === undefined) return;
    event.preventDefault();
    this.show.emit(shown);
  }

  private destination(key: string): Shown | undefined {
    const [shown, squares] = [this.shown(), this.marks().length];
    if (Number(key) >= 1 && Number(key) <= squares) return Number(key) - 1;
    // In the game, the arrows step through its moves.
    if (shown === 'game') return undefined;
    if (key === 'ArrowLeft') return Math.max(0, shown - 1);
    if (key === 'ArrowRight') return shown + 1 < squares ? shown + 1 : 'game';
    return undefined;
  }
}
