import { ChangeDetectionStrategy, Component, computed, effect, inject, untracked } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FRONT } from '@chessdrills/content/front';
import { request } from '@chessdrills/ui/api/request';
import { Arrows } from '@chessdrills/ui/board/arrows';
import { Board } from '@chessdrills/ui/board/board';
import { BoardMarks } from '@chessdrills/ui/count/board-marks';
import { Keypad } from '@chessdrills/ui/count/keypad';
import { Reasons } from '@chessdrills/ui/count/reasons';
import { SquareRow } from '@chessdrills/ui/count/square-row';
import { errorHeadline } from '@chessdrills/ui/count/verdict-text';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { MainAction } from '@chessdrills/ui/keyboard/main-action';
import { NameOffer } from '@chessdrills/ui/pages/games/add/name-offer';
import { PRACTICE_PAGE } from '@chessdrills/content/practice-addresses';
import { query } from '@chessdrills/ui/remote/query';
import { Pitch } from './pitch';
import { Trial } from './trial';

@Component({
  selector: 'app-front-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, Autofocus, Board, BoardMarks, Keypad, MainAction, NameOffer, Pitch, Reasons, RouterLink, SquareRow],
  host: { class: 'page' },
  templateUrl: './front-page.html',
  styleUrl: './front-page.css',
})
export default class FrontPage {
  protected readonly words = FRONT;
  protected readonly practicePage = PRACTICE_PAGE;
  protected readonly trial = inject(Trial);
  protected readonly heading = computed(() => {
    const verdict = this.trial.verdict();
    if (verdict) return errorHeadline(verdict.error);
    return `Try it: how many count on ${this.trial.marks().find(({ current }) => current)?.square}?`;
  });

  constructor() {
    const retired = query(() => request('GET /retired-positions')).value;
    effect(() => {
      const fens = retired()?.fens;
      if (fens) untracked(() => this.trial.retire(fens));
    });
  }
}
