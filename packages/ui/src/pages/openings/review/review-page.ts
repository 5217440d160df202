import { booleanAttribute, ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { DONT_KNOW } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Board, EMPTY_BOARD } from '../../../board/board';
import { MoveArrow } from '../../../board/move-arrow';
import { gameLine } from '../../../game/game-line';
import { ReviewPanel } from '../../../sitting/review-panel';
import { sit } from '../../../sitting/sitting';
import { SittingStage } from '../../../sitting/sitting-stage';
import { Icon } from '../../../icon/icon';
import { LineHeading } from './line-heading';
import { LineActions } from './line.actions';
import { flowsOn, line } from './line.reducer';
import { MoveComments } from './move-comments';
import { MovePanel } from './move-panel';
import { colourIn, questionAnnouncement, textOf, verdictAnnouncement } from './words';

@Component({
  selector: 'app-review-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, Icon, LineHeading, MoveArrow, MoveComments, MovePanel, ReviewPanel, RouterLink, SittingStage],
  templateUrl: './review-page.html',
  styles: `
    .beside {
      display: var(--beside);
    }
    .beside,
    .hint,
    .right {
      padding: 0 4px;
    }
    .right {
      display: flex;
      align-items: center;
      gap: 0.3rem;
      color: var(--brand);
      font-weight: 650;
    }
  `,
})
export class ReviewPage {
  readonly repertoire = input<string>();
  readonly ahead = input(false, { transform: booleanAttribute });

  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(line.selectOpeningLineState);
  protected readonly sitting = sit<'opening'>(() => ({
    request: { drill: 'opening', lists: 'none', repertoire: this.repertoire(), ahead: this.ahead() },
    series: 'opening',
    gameless: true,
    endings: { NOTHING_DUE: 'All done for now', REPERTOIRE_NOT_FOUND: 'That repertoire is gone' },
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
    return latest && flowsOn(latest) ? latest : null;
  });
  /** The move that the player missed, until they make it. */
  protected readonly correction = computed(() => (this.state().played ? undefined : this.paused()?.verdict.expected));

  protected readonly position = computed(() => {
    const { question, ply, played } = this.state();
    const moves = [...(question?.moves.slice(0, ply) ?? []), ...(played ? [played] : [])];
    const last = question && gameLine({ tags: {}, startFen: question.startFen, moves }).at(-1);
    return last ?? { fen: EMPTY_BOARD, move: undefined };
  });
  protected readonly isMovable = computed(() => {
    const { question, ply } = this.state();
    return this.sitting.canAnswer() ? ply === question?.moves.length : this.correction() !== undefined;
  });

  protected readonly announcement = computed(() => {
    const { question, latest, continues } = this.state();
    if (latest && this.sitting.reviewed()) return verdictAnnouncement(latest);
    return question ? questionAnnouncement(question, latest, continues) : '';
  });

  protected move(san: string): void {
    if (san === this.correction()) this.store.dispatch(LineActions.corrected({ san }));
    else this.sitting.answer({ move: san });
  }

  protected giveUp(): void {
    this.sitting.answer({ move: DONT_KNOW });
  }
}
