import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '../api/request';
import { Board } from '../board/board';
import { gameLine } from '../game/game-line';
import { gameCaption } from '../game/game-tags';
import { GameViewer } from '../game/game-viewer';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import type { LibraryScope } from './library-scope';

@Component({
  selector: 'app-game-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, GameViewer, QueryStatus, RouterLink],
  host: { '[class]': 'scope().isSite ? "stack" : "page"' },
  template: `
    <div class="stack tight">
      <p class="small"><a [routerLink]="[scope().link, id()]">Back to the library</a></p>
      <h1>
        <bdi>{{ caption() }}</bdi>
      </h1>
      @if (game.value(); as it) {
        <p class="soft">
          {{ it.eco }}&ngsp;<bdi>{{ it.opening }}</bdi>
        </p>
      }
    </div>
    <app-query-status [of]="game" />
    @if (game.value(); as it) {
      @if (line()[shown()]; as step) {
        <div class="game">
          <app-board [fen]="step.fen" [lastMove]="step.move" [orientation]="flipped() ? 'black' : 'white'" />
          <div class="stack">
            <app-game-viewer [game]="it" [line]="line()" [ply]="shown()" (stepped)="wanted.set($event)" />
            <p>
              <button type="button" class="button compact" (click)="flipped.set(!flipped())">Flip the board</button>
            </p>
          </div>
        </div>
      }
    }
  `,
  styles: `
    .game {
      --panel-gap: 0.75rem;
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
      align-items: start;
      gap: 1rem 1.5rem;
    }
  `,
})
export class GamePage {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();
  readonly number = input.required<string>();
  /** From the address: where to begin. */
  readonly ply = input<string>();

  protected readonly game = query(() =>
    request(`GET ${this.scope().api}/:id/games/:number`, { params: { id: this.id(), number: Number(this.number()) } }),
  );
  protected readonly line = computed(() => {
    const game = this.game.value();
    return game ? gameLine(game) : [];
  });
  protected readonly caption = computed(() => {
    const game = this.game.value();
    return game ? gameCaption(game.tags) : 'Game';
  });
  protected readonly flipped = signal(false);
  protected readonly wanted = linkedSignal(() => Math.trunc(Number(this.ply())) || 0);
  protected readonly shown = computed(() => Math.max(0, Math.min(this.wanted(), this.line().length - 1)));
}
