// Plays questions of any drill in a row, each on its drill's own page. Its route needs no providers.
//   <app-mixed-sitting heading="Today" exit="/home" [source]="a request('POST /sets/:id/questions', …)">
//     <ng-template>Made and shown once asking is refused as done.</ng-template></app-mixed-sitting>
import { NgComponentOutlet, NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  effect,
  forwardRef,
  input,
  linkedSignal,
  output,
  signal,
  TemplateRef,
} from '@angular/core';
import type { Question } from '@chessdrills/contracts/http';
import { Board, EMPTY_BOARD } from '../../board/board';
import { SittingStage } from '../sitting-stage';
import { isDone } from './ending';
import { MIX, type Mix } from './mix';
import { playMixed, type Source } from './play-mixed';

@Component({
  selector: 'app-mixed-sitting',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, NgComponentOutlet, NgTemplateOutlet, SittingStage],
  viewProviders: [{ provide: MIX, useExisting: forwardRef(() => MixedSitting) }],
  template: `
    @if (isDone()) {
      <ng-container *ngTemplateOutlet="ending() ?? null" />
    } @else {
      @if (played.page(); as page) {
        <ng-container *ngComponentOutlet="page.component; inputs: page.inputs" />
      } @else {
        <app-sitting-stage [heading]="heading()" announcement="">
          <app-board [fen]="emptyBoard" />
          @if (played.state().step === 'question') {
            <p class="empty">Finding a position…</p>
          }
        </app-sitting-stage>
      }
      <p class="visually-hidden" role="status">{{ status() }}</p>
    }
  `,
})
export class MixedSitting implements Mix {
  /** Where each question comes from. Asking again must give the question that is open. */
  readonly source = input.required<Source>();
  readonly heading = input.required<string>();
  /** Where leaving leads. */
  readonly exit = input.required<string>();
  /** Asking was refused as done. */
  readonly finished = output();

  protected readonly ending = contentChild(TemplateRef);
  protected readonly played = playMixed(this.source);
  protected readonly emptyBoard = EMPTY_BOARD;
  protected readonly isDone = computed(() => isDone(this.played.state().failure));

  readonly status = signal('');
  readonly isNewDrill = linkedSignal<Question | null, boolean>({
    source: computed(() => this.played.state().question),
    computation: (question, before) => question?.drill !== before?.source?.drill,
  });

  constructor() {
    effect(() => this.isDone() && this.finished.emit());
  }

  /** After the end. Only the first question is asked for with this request. */
  startAgain(first: Source): void {
    this.played.startAgain(first);
  }
}
