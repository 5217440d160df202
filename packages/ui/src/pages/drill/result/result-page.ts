import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { RouterLink } from '@angular/router';
import { decidingMove, DISTANCES, type Distance, type Result } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Board } from '../../../board/board';
import { reviewedLine } from '../../../engine/reviewed-line';
import { gameLine } from '../../../game/game-line';
import { TagList } from '../../../game/tag-list';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { RefutationArrows } from '../../../refutation/refutation-arrows';
import { draftAnswer } from '../../../sitting/draft';
import { GameButton } from '../../../sitting/game-button';
import type { PlanOf } from '../../../sitting/plan';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { spoken } from '../../../sitting/verdict-text';
import { FOCUS_ENDINGS } from '../endings';
import { FOCUS_TITLES } from '../focus-titles';
import { MoveStepper } from '../playback/move-stepper';
import { playback } from '../playback/playback';
import { decisionArrows } from './decision-arrows';
import { EndingReview } from './ending-review';
import { ResultChoices } from './result-choices';
import { ResultEntry } from './result-entry';
import { guessText, RESULT_WORDS, turnText } from './result-words';

const distanceOf = (series: string | undefined) => DISTANCES.find((distance) => series === `result${distance}`);

@Component({
  selector: 'app-result-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Board,
    EndingReview,
    GameButton,
    LeavesFocus,
    MoveStepper,
    RefutationArrows,
    ResultChoices,
    ResultEntry,
    ReviewPanel,
    RouterLink,
    SittingStage,
    TagList,
  ],
  templateUrl: './result-page.html',
  styleUrls: ['../parts.css', '../summary-links.css'],
  styles: `
    :host {
      --under-board: 236px;
    }
  `,
})
export class ResultPage {
  /** From the address: the one library to practise on, the distance to offer first, and a focus. */
  readonly library = input<string>();
  readonly distance = input<string>();
  readonly focus = input<string>();

  protected readonly training = computed(() =>
    (['misses', 'weakSpot'] as const).find((focus) => focus === this.focus()),
  );
  protected readonly draft = draftAnswer<'result', Result | null>({
    blank: () => null,
    toKeep: (guess) => guess,
    // Past the limit, any guess fetches the timeout's verdict, and is not marked.
    atTimeout: (guess) => ({ result: guess ?? 'draw' }),
  });
  protected readonly sitting = sit(
    () => this.planAt(distanceOf(`result${this.distance()}`) ?? DISTANCES[0]),
    this.draft,
  );
  protected readonly chosen = computed(() => distanceOf(this.sitting.state().plan?.series) ?? DISTANCES[0]);
  protected readonly record = computed(() => this.sitting.state().record);
  protected readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly words = RESULT_WORDS;
  protected readonly guessText = guessText;

  protected readonly title = computed(() => {
    const { question, lists } = this.sitting.state();
    if (question?.sitting.focus) return `Guess the result · ${FOCUS_TITLES[this.training() ?? 'weakSpot']}`;
    const stake = (question?.lists ?? lists ?? 'none') === 'none' ? '' : ' · Ranked';
    return this.sitting.titled(`Guess the result · ${this.chosen()} moves${stake}`);
  });

  protected readonly asked = computed(() => this.sitting.question()?.leadUp.length ?? 0);
  protected readonly moves = computed(() => [
    ...(this.sitting.question()?.leadUp ?? []),
    ...(this.sitting.verdict()?.ending ?? []),
  ]);
  private readonly line = computed(() => {
    const startFen = this.sitting.question()?.leadUpFen;
    return startFen ? gameLine({ tags: {}, startFen, moves: this.moves() }) : [];
  });
  private readonly stepped = inject(Store).selectSignal(playback.selectPly);
  protected readonly ply = computed(() => this.stepped() ?? this.asked());
  protected readonly position = computed(
    () => (this.sitting.shown() !== 'game' && this.line()[this.ply()]) || this.sitting.position(),
  );

  protected readonly reviewed = reviewedLine(() => {
    const [question, verdict] = [this.sitting.question(), this.sitting.reviewed()];
    return question && verdict ? { startFen: question.fen, moves: verdict.ending } : undefined;
  });
  protected readonly decision = computed(() => {
    const [{ review }, verdict] = [this.reviewed.state(), this.sitting.reviewed()];
    return review && verdict ? decidingMove(review, verdict.result) : undefined;
  });
  protected readonly arrows = computed(() =>
    this.sitting.shown() === 'game'
      ? []
      : decisionArrows(this.decision(), this.sitting.verdict()?.ending ?? [], this.ply() - this.asked()),
  );

  protected readonly announcement = computed(() => {
    const [question, verdict] = [this.sitting.question(), this.sitting.verdict()];
    if (verdict)
      return spoken(guessText(verdict), [`${RESULT_WORDS[verdict.result].past} after ${verdict.ending.join(', ')}`]);
    if (!question) return '';
    const leadUp = question.leadUp.length ? `, after ${question.leadUp.join(', ')}` : '';
    return `${turnText(question.fen)}, ${question.distance} moves from the end${leadUp}. How did the game end?`;
  });

  constructor() {
    // A question left open settles the distance. An unfinished sitting does unless the address names one.
    effect(() => {
      const record = this.record();
      const unfinished = this.distance() ? undefined : distanceOf(record?.sitting?.series);
      const distance = distanceOf(record?.openRanked?.series) ?? unfinished;
      if (distance) untracked(() => this.choose(distance));
    });
  }

  protected choose(distance: Distance): void {
    this.sitting.changePlan(this.planAt(distance));
  }

  private planAt(distance: Distance): PlanOf<'result'> {
    const focus = this.training();
    if (focus) {
      const request = { drill: 'result', distance, lists: 'none', focus } as const;
      return { request, series: `result${distance}`, endings: FOCUS_ENDINGS };
    }
    const lists = this.library() ? 'none' : undefined;
    return {
      request: { drill: 'result', distance, lists, library: this.library() || undefined },
      series: `result${distance}`,
      ready: 'rankedOrPractice',
    };
  }
}
