import { ChangeDetectionStrategy, Component, computed, inject, input, type OnInit } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store, type Action } from '@ngrx/store';
import { Arrows } from '../../shared/board/arrows';
import { Board } from '../../shared/board/board';
import { BoardMarks } from '../../shared/count/board-marks';
import { inputsOf, isComplete, type EntryInput } from '../../shared/count/entry';
import { entryMarks, firstMiss, markText, solutionMarks } from '../../shared/count/marks';
import { Reasons } from '../../shared/count/reasons';
import { SquareRow } from '../../shared/count/square-row';
import { LEVEL_NAMES } from '../../shared/course/levels';
import { LIST_NAMES } from '../../shared/lists/list-names';
import { IS_PRACTICE_APP } from '../../shared/practice/is-practice-app';
import { PlayerActions } from '../../shared/session/session.actions';
import { session } from '../../shared/session/session.reducer';
import { GameButton } from '../../shared/sitting/game-button';
import { ReviewPanel } from '../../shared/sitting/review-panel';
import { sit } from '../../shared/sitting/sitting';
import { SittingStage } from '../../shared/sitting/sitting-stage';
import { spoken, verdictText } from '../../shared/sitting/verdict-text';
import { Icon } from '../../shared/ui/icon';
import { CountActions } from './count.actions';
import { count } from './count.reducer';
import { FOCUS_TITLES, planFor, type Mode } from './modes';
import { QuestionPanel } from './question-panel';
import { RankedRules } from './ranked-rules';
import { ReportQuestion } from './report-question';

@Component({
  selector: 'app-count-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Arrows,
    Board,
    BoardMarks,
    GameButton,
    Icon,
    QuestionPanel,
    RankedRules,
    Reasons,
    ReportQuestion,
    ReviewPanel,
    RouterLink,
    SittingStage,
    SquareRow,
  ],
  templateUrl: './count-page.html',
  styleUrl: '../summary-links.css',
})
export class CountPage implements OnInit {
  readonly mode = input.required<Mode>();
  /** From the address: the one library to practise on, or the one position. */
  readonly library = input<string>();
  readonly fen = input<string>();

  private readonly store = inject(Store);
  private readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly sitting = sit(
    () => planFor(this.mode(), { library: this.library(), fen: this.fen() }),
    (): Action[] => inputsOf(this.entry()).map((input) => CountActions.entered({ input })),
  );
  protected readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly entry = this.store.selectSignal(count.selectEntry);
  protected readonly levels = LEVEL_NAMES;
  protected readonly verdictText = verdictText;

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
    return typeof mode === 'number' ? `Level ${mode} · ${library?.name ?? LEVEL_NAMES[mode].name}` : FOCUS_TITLES[mode];
  });

  protected readonly announcement = computed(() => {
    const verdict = this.sitting.verdict();
    if (verdict) return spoken(verdictText(verdict), solutionMarks(verdict.solution, null).map(markText));
    return `Count ${this.sitting.question()?.squares.join(', ')}.`;
  });

  /** The operators cannot look into a player's own library or position. */
  protected readonly reportable = computed(() => {
    const { library, verdict, gameFailure } = this.sitting.state();
    const own = library?.own === true || this.mode() === 'position' || gameFailure?.reason === 'NO_GAME';
    return !this.isPracticeApp && (!own || verdict?.lists !== 'none');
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
    if (this.sitting.canAnswer()) this.store.dispatch(CountActions.entered({ input }));
  }

  protected submit(): void {
    if (this.sitting.canAnswer() && isComplete(this.entry())) this.store.dispatch(CountActions.submitted());
  }

  protected pick(square: number): void {
    if (this.sitting.verdict()) this.sitting.show(square);
    else this.enter({ kind: 'select', square });
  }
}
