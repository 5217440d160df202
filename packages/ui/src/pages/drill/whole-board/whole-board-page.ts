import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Arrows } from '../../../board/arrows';
import { Board } from '../../../board/board';
import {
  blankEntry,
  currentSquare,
  enter,
  entryToKeep,
  isBegun,
  toAnswer,
  type Entry,
  type EntryInput,
} from '../../../count/entry';
import { entryMarks } from '../../../count/marks';
import { isFreeKey, isPlainKey } from '../../../keyboard/keys';
import { draftAnswer } from '../../../sitting/draft';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { spoken, verdictText } from '../../../sitting/verdict-text';
import { FOCUS_ENDINGS } from '../endings';
import { FOCUS_TITLES } from '../focus-titles';
import { inReadingOrder, neighbour } from '../reading-order';
import { BoardEntry } from './board-entry';
import { BoardExplanation } from './board-explanation';
import { CountGrid, type Cell } from './count-grid';
import { errorOn, HEAT_MAP, spokenMisses } from './heat';

const PHONE = '(max-width: 639px), (max-height: 499px)';

@Component({
  selector: 'app-whole-board-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, Board, BoardEntry, BoardExplanation, CountGrid, ReviewPanel, RouterLink, SittingStage],
  host: { '(document:keydown)': 'onKey($event)' },
  templateUrl: './whole-board-page.html',
  styleUrl: '../summary-links.css',
  styles: `
    /* With room for the instruction. */
    :host {
      --under-board: 248px;
    }
    /* The pieces stand above their boxes, not behind them. */
    .boxed ::ng-deep piece {
      background-position: top;
      background-repeat: no-repeat;
      background-size: 78%;
    }
  `,
})
export class WholeBoardPage {
  /** From the address: the one library to practise on, the one position, or `weakSpot`. */
  readonly library = input<string>();
  readonly fen = input<string>();
  readonly focus = input<string>();

  protected readonly training = computed(() => this.focus() === 'weakSpot');

  /** The entry's squares are in reading order. */
  private readonly draft = draftAnswer<'board', Entry>({
    blank: (question) => blankEntry(question?.squares.length ?? 0),
    toKeep: entryToKeep,
  });
  /** Settled once, so that turning the screen loses no answer. */
  private readonly quadrant = matchMedia(PHONE).matches;
  protected readonly sitting = sit<'board'>(
    () => ({
      request: {
        drill: 'board',
        lists: 'none',
        quadrant: this.quadrant,
        library: this.library() || undefined,
        fen: this.fen() || undefined,
        focus: this.training() ? 'weakSpot' : undefined,
      },
      series: this.quadrant ? 'quadrant' : 'board',
      endings: FOCUS_ENDINGS,
    }),
    this.draft,
  );
  protected readonly entry = this.draft.value;
  protected readonly verdictText = verdictText;
  protected readonly title = computed(() => {
    const kind = this.training() ? FOCUS_TITLES.weakSpot : this.quadrant && 'One quarter';
    return this.sitting.titled(kind ? `Whole board · ${kind}` : 'Whole board');
  });

  private readonly squares = computed(() =>
    inReadingOrder(this.sitting.question()?.squares ?? [], this.sitting.orientation()),
  );
  protected readonly solution = computed(() => {
    const solution = this.sitting.verdict()?.solution ?? [];
    return this.squares().flatMap((name) => solution.filter(({ square }) => square === name));
  });
  protected readonly shown = computed(() => this.sitting.shown() ?? HEAT_MAP);
  protected readonly explained = computed(() => this.solution().find((_, i) => i === this.shown()));
  protected readonly cells = computed((): Cell[] => {
    if (this.sitting.asking()) return entryMarks(this.squares(), this.entry());
    if (!this.sitting.reviewed() || this.shown() === 'game') return [];
    return this.solution().map((solved, i) => ({ ...solved, current: i === this.shown(), error: errorOn(solved) }));
  });

  protected readonly announcement = computed(() => {
    const [verdict, squares] = [this.sitting.verdict(), this.squares()];
    if (verdict) return spoken(verdictText(verdict), spokenMisses(this.solution()));
    const range = `${squares.length} squares, row by row from ${squares[0]} to ${squares.at(-1)}`;
    return `Count ${range}, leaving out the kings. A blank is zero, and Space skips to the next square.`;
  });

  protected enter(input: EntryInput): void {
    if (this.sitting.canAnswer()) this.entry.update((entry) => enter(entry, input));
  }

  /** Not while all is blank, or a doubled Enter would give the question up. */
  protected submit(): void {
    if (isBegun(this.entry())) this.sitting.answer(toAnswer(this.entry(), this.squares()));
  }

  protected pick(square: number): void {
    if (this.sitting.asking()) this.enter({ kind: 'select', square });
    else this.sitting.show(square === this.shown() ? HEAT_MAP : square);
  }

  /** The keypad takes the other keys. */
  protected onKey(event: KeyboardEvent): void {
    if (!this.sitting.canAnswer()) return;
    if (event.key === ' ' && isFreeKey(event)) this.enter({ kind: 'skip' });
    else if (['ArrowUp', 'ArrowDown'].includes(event.key) && isPlainKey(event)) this.changeRow(event.key);
    else return;
    event.preventDefault();
  }

  private changeRow(key: string): void {
    const [squares, index] = [this.squares(), currentSquare(this.entry())];
    const to = neighbour(squares, squares[index] ?? '', key, this.sitting.orientation());
    if (to) this.enter({ kind: 'select', square: squares.indexOf(to) });
  }
}
