import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { RepertoireExit } from '@chessdrills/contracts/http';
import { Thumbnail } from '../board/thumbnail';
import { CountPipe } from '../numbers/quantities';
import { scoreSheet } from '../game/move-text';
import { ExitAction } from './exit-action';
import { exitSentence, KINDS, lastPly } from './words';

@Component({
  selector: 'app-exit-row',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, ExitAction, RouterLink, Thumbnail],
  template: `
    @let it = exit();
    <app-thumbnail aria-hidden="true" [fen]="it.fen" [orientation]="it.side" [marked]="lastMove()" />
    <div class="about">
      <h3>
        <bdi>{{ it.openingName || it.repertoireName }}</bdi>
      </h3>
      <p class="small soft">
        <span class="tag" [class.warn]="it.kind === 'forgotten'" [class.brand]="it.kind === 'ended'">{{
          kinds[it.kind]
        }}</span>
        {{ it.games | count: 'game' }} as {{ sides[it.side] }}
      </p>
      <p>{{ sentence() }}</p>
      <p class="small soft">{{ line() }}</p>
    </div>
    <div class="row actions">
      <app-exit-action [exit]="it" (answerWanted)="answerWanted.emit()" />
      <a class="small" [routerLink]="['/games', it.gameId]" [queryParams]="{ ply: it.ply }">{{
        it.games > 1 ? 'Latest game' : 'See the game'
      }}</a>
    </div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto 1fr / 8.5rem minmax(0, 1fr);
      gap: 0.6rem 1rem;
      align-items: start;
    }
    app-thumbnail {
      grid-row: span 2;
    }
    .about {
      display: grid;
      gap: 0.25rem;
    }
    h3 {
      font-size: 1rem;
      line-height: 1.3;
    }
    .tag {
      margin-right: 0.3rem;
    }
    @media (width < 30rem) {
      :host {
        grid-template-columns: 6rem minmax(0, 1fr);
        column-gap: 0.75rem;
      }
      app-thumbnail {
        grid-row: auto;
      }
      .actions {
        grid-column: span 2;
      }
    }
  `,
})
export class ExitRow {
  readonly exit = input.required<RepertoireExit>();
  readonly answerWanted = output();

  protected readonly kinds = KINDS;
  protected readonly sides = SIDES;
  protected readonly sentence = computed(() => exitSentence(this.exit()));
  protected readonly lastMove = computed(() => lastPly(this.exit())?.move ?? []);
  protected readonly line = computed(() => scoreSheet(this.exit().moves, this.exit().startFen).join(' '));
}
