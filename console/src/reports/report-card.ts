import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { positionFromFen, survey } from '@chessdrills/chess';
import type { QuestionReport } from '@chessdrills/contracts/http';
import { conclusionOn, explainSquare } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { Arrows } from '@chessdrills/ui/board/arrows';
import { Board } from '@chessdrills/ui/board/board';
import { pointOf } from '@chessdrills/ui/board/geometry';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { MoveArrow } from '@chessdrills/ui/board/move-arrow';
import { REPORT_KINDS } from '@chessdrills/ui/questions/report-kinds';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { WhenPipe } from '@chessdrills/ui/time/when';
import type { SquareName } from 'chessops';
import { PersonLink } from '../people/person-link';
import { ReportAnswer } from './report-answer';

/** A report, with the question and its explanation as the player saw them. */
@Component({
  selector: 'app-report-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, Arrows, Board, MoveArrow, PersonLink, ReportAnswer, RouterLink, WhenPipe],
  templateUrl: './report-card.html',
  styleUrl: './position-card.css',
  styles: `
    .mark-square {
      position: absolute;
      width: 12.5%;
      height: 12.5%;
      box-shadow: inset 0 0 0 3px var(--mark);
    }
    .note {
      padding-left: 0.75rem;
      border-left: 3px solid var(--line-strong);
    }
  `,
})
export class ReportCard {
  readonly report = input.required<QuestionReport>();
  /** So few positions are in play that this one may be the last. */
  readonly fewLeft = input.required<boolean>();

  protected readonly kinds = REPORT_KINDS;
  protected readonly drills = DRILL_TITLES;
  /** It opens on the first square that the player missed. */
  protected readonly shown = linkedSignal(() =>
    Math.max(
      0,
      this.report().squares.findIndex(({ square }) => this.isMissed(square)),
    ),
  );
  protected readonly asked = computed(() => this.report().squares.at(this.shown()));
  protected readonly given = computed(() => this.partOn(this.asked()?.square)?.given.split('|'));
  protected readonly points = computed(() => {
    const { drill, squares, parts } = this.report();
    const counted = drill === 'board' ? squares.slice(this.shown(), this.shown() + 1) : squares;
    return (counted.length > 0 ? counted : parts).flatMap(({ square }) => (square ? pointOf(square, 'white') : []));
  });
  protected readonly explained = computed(() => {
    const asked = this.asked();
    if (!asked) return undefined;
    const { fen } = this.report();
    const solved = explainSquare(fen, asked.square as SquareName);
    return { ...solved, ...conclusionOn(survey(positionFromFen(fen)), { ...solved, plain: asked.plain }) };
  });

  protected readonly dismiss = ({ reason }: Fields) =>
    request('POST /admin/reports/:id/dismiss', {
      params: { id: this.report().id },
      body: { reason },
      confirmation: 'Report dismissed.',
    });
  protected readonly retire = ({ reason, evenIfLast }: Fields) =>
    request('POST /admin/reports/:id/retire', {
      params: { id: this.report().id },
      body: { reason, evenIfLast: Boolean(evenIfLast) },
      confirmation: 'Position retired.',
    });

  protected isMissed(square: string): boolean {
    return this.partOn(square)?.correct === false;
  }

  private partOn(square: string | undefined) {
    return this.report().parts.find((part) => part.square === square);
  }
}
