import { ChangeDetectionStrategy, Component, computed, inject, input, type OnInit } from '@angular/core';
import { RouterLink } from '@angular/router';
import { LEVEL_NAMES } from '@chessdrills/content/course/levels';
import { seeAheadOf } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Arrows } from '../../../board/arrows';
import { Board } from '../../../board/board';
import { BoardMarks } from '../../../count/board-marks';
import { Conclusion } from '../../../count/conclusion';
import { enter, isComplete, toAnswer, type EntryInput } from '../../../count/entry';
import { entryMarks, firstMiss, markText, solutionMarks } from '../../../count/marks';
import { Reasons } from '../../../count/reasons';
import { SquareRow } from '../../../count/square-row';
import { LIST_NAMES } from '../../../lists/list-names';
import { PlayerActions } from '../../../session/session.actions';
import { session } from '../../../session/session.reducer';
import { draftAnswer } from '../../../sitting/draft';
import { GameButton } from '../../../sitting/game-button';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { spoken, verdictText } from '../../../sitting/verdict-text';
import { Icon } from '../../../icon/icon';
import { COUNT_DRAFT } from './count-draft';
import { leadUpMoves, spokenMoves } from './lead-up';
import { LeadUpRow } from './lead-up-row';
import { LessonOffer } from './lesson-offer';
import { FOCUS_TITLES, planFor, type Mode } from './modes';
import { QuestionPanel } from './question-panel';
import { RankedRules } from './ranked-rules';

@Component({
  selector: 'app-count-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Arrows,
    Board,
    BoardMarks,
    Conclusion,
    GameButton,
    Icon,
    LeadUpRow,
    LessonOffer,
    QuestionPanel,
    RankedRules,
    Reasons,
    ReviewPanel,
    RouterLink,
    SittingStage,
    SquareRow,
  ],
  // With room for the moves.
  host: { '[style.--under-board]': "seeAhead() || leadUp().length ? '245px' : null" },
  templateUrl: './count-page.html',
  styleUrl: '../summary-links.css',
  styles: `
    .level {
      line-height: 28px;
    }
  `,
})
export class CountPage implements OnInit {
  readonly mode = input.required<Mode>();
  /** From the address: the one library to practise on, or the one position. */
  readonly library = input<string>();
  readonly fen = input<string>();
  readonly seeAhead = input(undefined, { transform: (text?: string) => seeAheadOf(Number(text)) });

  private readonly store = inject(Store);
  private readonly draft = draftAnswer(COUNT_DRAFT);
  protected readonly sitting = sit(
    () => planFor(this.mode(), { library: this.library(), fen: this.fen(), seeAhead: this.seeAhead() }),
    this.draft,
  );
  protected readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly entry = this.draft.value;
  protected readonly levels = LEVEL_NAMES;
  protected readonly verdictText = verdictText;

  protected readonly leadUp = computed(() => leadUpMoves(this.sitting.question()));
  /** In see ahead the board stays frozen until the answer. */
  protected readonly fenShown = computed(() => {
    const earlier = this.sitting.verdict() ? undefined : this.sitting.question()?.leadUpFen;
    return earlier ?? this.sitting.position().fen;
  });

  protected readonly first = computed(() => firstMiss(this.sitting.verdict()?.solution ?? []));
  private readonly shown = computed(() => this.sitting.shown() ?? this.first());
  protected readonly explained = computed(() => this.sitting.reviewed()?.solution.find((_, i) => i === this.shown()));
  protected readonly marks = computed(() => {
    const [verdict, shown] = [this.sitting.verdict(), this.shown()];
    if (verdict) return solutionMarks(verdict.solution, shown === 'game' ? null : shown);
    return entryMarks(this.sitting.question()?.squares ?? [], this.entry());
  });

  /** Named after the question on the board, which is an open ranked one whatever was asked for. */
  protected readonly title = computed(() => {
    const [mode, { question, library, lists: chosen }] = [this.mode(), this.sitting.state()];
    const lists = question?.lists ?? chosen;
    if (mode === 'ranked' || lists !== 'none') return lists ? `Ranked · ${LIST_NAMES[lists]}` : 'Ranked';
    if (typeof mode !== 'number') return this.sitting.titled(FOCUS_TITLES[mode]);
    return `Level ${mode}${this.seeAhead() ? ' · See ahead' : ''} · ${library?.name ?? LEVEL_NAMES[mode].name}`;
  });

  protected readonly announcement = computed(() => {
    const verdict = this.sitting.verdict();
    if (verdict) return spoken(verdictText(verdict), solutionMarks(verdict.solution, null).map(markText));
    const [squares, moves] = [this.sitting.question()?.squares.join(', '), spokenMoves(this.leadUp())];
    return moves ? `Play these moves in your head: ${moves}. Then count ${squares}.` : `Count ${squares}.`;
  });

  ngOnInit(): void {
    const level = this.mode();
    if (typeof level === 'number' && level !== this.preferences().level) {
      this.store.dispatch(PlayerActions.preferencesChanged({ change: { level } }));
    }
  }

  protected noteRulesSeen(): void {
    if (this.mode() === 'ranked' && !this.preferences().rankedRulesSeen) {
      this.store.dispatch(PlayerActions.preferencesChanged({ change: { rankedRulesSeen: true } }));
    }
  }

  protected enter(input: EntryInput): void {
    if (this.sitting.canAnswer()) this.entry.update((entry) => enter(entry, input));
  }

  protected submit(): void {
    const question = this.sitting.question();
    if (question && isComplete(this.entry())) this.sitting.answer(toAnswer(this.entry(), question.squares));
  }

  protected pick(square: number): void {
    if (this.sitting.verdict()) this.sitting.show(square);
    else this.enter({ kind: 'select', square });
  }
}
