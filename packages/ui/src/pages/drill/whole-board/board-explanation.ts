import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { SquareSolution } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';
import { Conclusion } from '../../../count/conclusion';
import { Reasons } from '../../../count/reasons';
import { isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { GameButton } from '../../../sitting/game-button';
import type { Shown } from '../../../sitting/sitting-state';
import { neighbour } from '../reading-order';
import { errorOn, gavePlainCount, HEAT_MAP, missesText, plainCountsText } from './heat';

/** The heat map's key, or one square's reasons, and the ways to any other. */
@Component({
  selector: 'app-board-explanation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Conclusion, GameButton, LeavesFocus, Reasons],
  host: { class: 'contents', '(document:keydown)': 'onKey($event)' },
  templateUrl: './board-explanation.html',
  styleUrls: ['../parts.css', './heat.css'],
  styles: `
    select.part {
      width: 5rem;
    }
    .key {
      gap: 0.25rem 0.75rem;
    }
    .key span {
      display: inline-block;
      width: 1em;
      height: 1em;
      border-radius: 3px;
      vertical-align: -0.15em;
      forced-color-adjust: none;
    }
  `,
})
export class BoardExplanation {
  /** In reading order. */
  readonly solution = input.required<readonly SquareSolution[]>();
  readonly shown = input.required<Shown>();
  readonly orientation = input.required<Color>();
  readonly show = output<Shown>();

  protected readonly heatMap = HEAT_MAP;
  protected readonly errorOn = errorOn;
  protected readonly gavePlainCount = gavePlainCount;
  protected readonly plainCounts = computed(() => plainCountsText(this.solution()));
  protected readonly summary = computed(() => missesText(this.solution()));
  protected readonly solved = computed(() => this.solution().find((_, i) => i === this.shown()));
  protected readonly nextMiss = computed(() => {
    const shown = this.shown();
    const misses = this.solution().flatMap((solved, i) => (errorOn(solved) ? i : []));
    return misses.find((i) => shown === 'game' || i > shown) ?? misses[0];
  });

  protected onKey(event: KeyboardEvent): void {
    const shown = isPlainKey(event) ? this.destination(event.key) : undefined;
    if (shown === undefined) return;
    event.preventDefault();
    this.show.emit(shown);
  }

  private destination(key: string): Shown | undefined {
    if (key.toLowerCase() === 'h') return HEAT_MAP;
    if (key.toLowerCase() === 'n') return this.nextMiss();
    // In the game, the arrows step through its moves.
    if (!key.startsWith('Arrow') || this.shown() === 'game') return undefined;
    const [from, squares] = [this.solved()?.square, this.solution().map(({ square }) => square)];
    if (!from) return this.nextMiss() ?? 0;
    return squares.indexOf(neighbour(squares, from, key, this.orientation()) ?? from);
  }
}
