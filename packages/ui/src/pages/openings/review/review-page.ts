import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { DONT_KNOW } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Board, EMPTY_BOARD } from '../../../board/board';
import { MoveArrow } from '../../../board/move-arrow';
import { gameLine } from '../../../game/game-line';
import { boardAfter } from '../../../refutation/judged-move';
import { RefutationArrows } from '../../../refutation/refutation-arrows';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { Icon } from '../../../icon/icon';
import { checkLesson, judgeMiss } from './engine-opinion';
import { LessonCard } from './lesson-card';
import { LineHeading } from './line-heading';
import { LineActions } from './line.actions';
import { flowsOn, line } from './line.reducer';
import { MissReview } from './miss-review';
import { MoveComments } from './move-comments';
import { MovePanel } from './move-panel';
import { asideAnnouncement, colourIn, questionAnnouncement, textOf, verdictAnnouncement } from './words';

@Component({
  selector: 'app-review-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Board,
    Icon,
    LessonCard,
    LineHeading,
    MissReview,
    MoveArrow,
    MoveComments,
    MovePanel,
    RefutationArrows,
    ReviewPanel,
    RouterLink,
    SittingStage,
  ],
  templateUrl: './review-page.html',
  styleUrl: './review-page.css',
})
export class ReviewPage {
  readonly repertoire = input<string>();
  readonly ahead = input(false, { transform: booleanAttribute });
  /** A position to drill, with the line that follows it. */
  readonly from = input<string>();

  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(line.selectOpeningLineState);
  protected readonly sitting = sit<'opening'>(() => ({
    request: {
      drill: 'opening',
      lists: 'none',
      repertoire: this.repertoire(),
      ahead: this.ahead(),
      teach: true,
      from: this.from(),
    },
    startsOver: Boolean(this.from()),
    series: 'opening',
    endings: {
      NOTHING_DUE: 'All done for now',
      REPERTOIRE_NOT_FOUND: 'That repertoire is gone',
      LINE_DONE: 'Line complete',
      POSITION_NOT_PREPARED: 'That move is gone',
    },
  }));

  protected readonly sides = SIDES;
  protected readonly textOf = textOf;
  protected readonly isPlaying = computed(() => this.sitting.asking() || this.sitting.reviewed() !== null);
  protected readonly isUpToDate = computed(() => this.sitting.state().failure?.reason === 'NOTHING_DUE');
  protected readonly heading = computed(() =>
    ['Openings', this.state().question?.repertoireName].filter(Boolean).join(' · '),
  );
  protected readonly colour = computed(() => {
    const { question } = this.state();
    return question ? colourIn(question) : 'white';
  });

  /** The answer at which the line has stopped. */
  protected readonly paused = computed(() => {
    const { latest } = this.state();
    return this.sitting.reviewed() && latest && !flowsOn(latest) ? latest : null;
  });
  /** The answer that the line has flowed on from. */
  protected readonly praised = computed(() => {
    const { latest } = this.state();
    return latest && flowsOn(latest) && !latest.question.lesson ? latest : null;
  });
  /** The move that the player missed, until they make it. */
  protected readonly correction = computed(() => (this.state().played ? undefined : this.paused()?.verdict.expected));

  protected readonly judgement = judgeMiss(this.paused);
  protected readonly lessonRefutation = checkLesson(this.sitting.question);
  /** It goes on the board when it comes, unless the player has gone on to the right move. */
  protected readonly showsRefutation = linkedSignal(() => Boolean(this.judgement()?.refutation && this.correction()));
  protected readonly refuted = computed(() => {
    const [question, judgement] = [this.state().question, this.judgement()];
    if (!question || !judgement || !this.showsRefutation()) return undefined;
    return boardAfter(question.fen, judgement.move, judgement.refutation);
  });
  /** A move other than the one on show. It is no answer, and costs nothing. */
  protected readonly tried = linkedSignal({ source: this.sitting.question, computation: () => '' });
  protected readonly arrow = computed(() =>
    this.isMovable() ? (this.correction() ?? this.state().question?.lesson?.move) : undefined,
  );

  protected readonly position = computed(() => {
    const { question, ply, played } = this.state();
    const moves = [...(question?.moves.slice(0, ply) ?? []), ...(played ? [played] : [])];
    const last = question && gameLine({ tags: {}, startFen: question.startFen, moves }).at(-1);
    return last ?? { fen: EMPTY_BOARD, move: undefined };
  });
  protected readonly isMovable = computed(() => {
    const { question, ply } = this.state();
    return this.sitting.canAnswer()
      ? ply === question?.moves.length
      : this.correction() !== undefined && !this.refuted();
  });

  protected readonly announcement = computed(() => {
    const { question, latest, continues } = this.state();
    if (latest && this.sitting.reviewed()) return verdictAnnouncement(latest);
    return question ? questionAnnouncement(question, latest, continues) : '';
  });

  protected readonly aside = computed(() => asideAnnouncement(this.judgement(), this.lessonRefutation(), this.tried()));

  protected move(san: string): void {
    const lesson = this.sitting.canAnswer() ? this.state().question?.lesson : undefined;
    if (san === this.correction()) this.store.dispatch(LineActions.corrected({ san }));
    else if (lesson && san !== lesson.move && !lesson.alternatives.includes(san)) this.tried.set(san);
    else this.sitting.answer({ move: san });
  }

  protected giveUp(): void {
    this.sitting.answer({ move: this.state().question?.lesson?.move ?? DONT_KNOW });
  }
}
