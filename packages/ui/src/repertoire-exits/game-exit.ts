import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { request } from '../api/request';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { AnswerDialog } from './answer-dialog';
import { ExitAction } from './exit-action';
import { exitSentence } from './words';

/** A sentence on where one game left the player's repertoires, and what mends it. Its link sets the page's `?ply=`. */
@Component({
  selector: 'app-game-exit',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerDialog, ExitAction, QueryStatus, RouterLink],
  host: { class: 'stack tight' },
  template: `
    <app-query-status [of]="game" />
    @if (game.value(); as game) {
      @if (game.exit; as exit) {
        <p>{{ sentence(exit) }}</p>
        <div class="row">
          <app-exit-action [exit]="exit" (answerWanted)="dialog.open(exit)" />
          <a class="small" [routerLink]="[]" [queryParams]="{ ply: exit.ply }" replaceUrl>Show the move</a>
        </div>
      } @else if (game.state === 'noRepertoire') {
        <p>You have no repertoire as {{ sides[game.side] }}. <a routerLink="/openings">Choose one</a></p>
      } @else if (game.state === 'neverEntered') {
        <p>This game never reached a position of your repertoire.</p>
      } @else {
        <p>This game’s opening stayed within your repertoire.</p>
      }
    }
    <app-answer-dialog #dialog />
  `,
})
export class GameExit {
  readonly gameId = input.required<string>();

  protected readonly game = query(() => request('GET /openings/exits/:id', { params: { id: this.gameId() } }));
  protected readonly sides = SIDES;
  protected readonly sentence = exitSentence;
}
