import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Store } from '@ngrx/store';
import { Arrows } from '@chessdrills/ui/board/arrows';
import { Board } from '@chessdrills/ui/board/board';
import { BoardMarks } from '@chessdrills/ui/count/board-marks';
import type { EntryInput } from '@chessdrills/ui/count/entry';
import { Keypad } from '@chessdrills/ui/count/keypad';
import { Reasons } from '@chessdrills/ui/count/reasons';
import { SquareRow } from '@chessdrills/ui/count/square-row';
import { errorHeadline } from '@chessdrills/ui/count/verdict-text';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { MainAction } from '@chessdrills/ui/keyboard/main-action';
import { PRACTICE_PAGE } from '@chessdrills/ui/practice-data/addresses';
import { query } from '@chessdrills/ui/remote/query';
import { FrontPageActions } from './front.actions';
import { Pitch } from './pitch';
import { trial } from './trial.reducer';

@Component({
  selector: 'app-front-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, Autofocus, Board, BoardMarks, Keypad, MainAction, Pitch, Reasons, RouterLink, SquareRow],
  host: { class: 'page' },
  templateUrl: './front-page.html',
  styleUrl: './front-page.css',
})
export class FrontPage {
  private readonly store = inject(Store);
  protected readonly practicePage = PRACTICE_PAGE;
  protected readonly trial = this.store.selectSignal(trial.selectTrialState);
  protected readonly marks = this.store.selectSignal(trial.selectMarks);
  protected readonly explained = computed(() => this.trial().verdict?.solution[this.trial().shown]);
  protected readonly heading = computed(() => {
    const { verdict } = this.trial();
    if (verdict) return errorHeadline(verdict.error);
    return `Try it: how many count on ${this.marks().find(({ current }) => current)?.square}?`;
  });

  constructor() {
    const retired = query(() => request('GET /retired-positions')).value;
    effect(() => {
      const fens = retired()?.fens;
      if (fens) this.store.dispatch(FrontPageActions.retiredLoaded({ fens }));
    });
  }

  protected enter(input: EntryInput): void {
    this.store.dispatch(FrontPageActions.entered({ input }));
  }

  protected submit(): void {
    this.store.dispatch(FrontPageActions.submitted());
  }

  protected pick(square: number): void {
    this.store.dispatch(FrontPageActions.squarePicked({ square }));
  }

  protected another(): void {
    this.store.dispatch(FrontPageActions.anotherRequested());
  }
}
