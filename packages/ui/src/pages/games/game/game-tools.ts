import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { OwnGame } from '@chessdrills/contracts/http';
import { toFailure } from '../../../api/failure';
import { request } from '../../../api/request';
import { saveFile } from '../../../files/save-file';
import { ActionDialog } from '../../../remote/action-dialog';
import { Toast } from '../../../shell/toast';
import { GAME_PGN } from '../game-pgn';
import { SITE_NAMES } from '../sites';

function fileNameOf({ white, black, playedAt }: OwnGame): string {
  const words = `${white} ${black} ${playedAt?.slice(0, 10) ?? ''}`.match(/[\p{L}\p{N}_]+/gu) ?? ['game'];
  return `${words.join('-')}.pgn`;
}

@Component({
  selector: 'app-game-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, RouterLink],
  host: { class: 'row' },
  template: `
    <a class="button compact" routerLink="/board" [queryParams]="{ fen: fen(), side: game().side }"
      >Open on the board</a
    >
    <button type="button" class="button compact" (click)="export()">Export as PGN</button>
    @if (game().address; as address) {
      <a class="button compact" target="_blank" rel="noopener noreferrer" [href]="address">See it on {{ site() }}</a>
    }
    <app-action-dialog label="Remove" heading="Remove this game?" danger [request]="removal" (done)="leave()">
      <p>Its review and its cards are removed too. This cannot be undone.</p>
    </app-action-dialog>
  `,
  styles: ':host { gap: 0.5rem; }',
})
export class GameTools {
  readonly game = input.required<OwnGame>();
  /** The position on the board. */
  readonly fen = input.required<string>();
  /** It may have been removed in another tab. */
  readonly doubted = output();

  private readonly router = inject(Router);
  private readonly toast = inject(Toast);
  private readonly pgnOf = inject(GAME_PGN);
  protected readonly site = computed(
    () => SITE_NAMES[this.game().address?.startsWith('https://lichess.org/') ? 'lichess' : 'chesscom'],
  );
  protected readonly removal = () =>
    request('DELETE /games/reviews/:id', { params: { id: this.game().id }, confirmation: 'The game was removed.' });

  protected async export(): Promise<void> {
    const game = this.game();
    try {
      saveFile(new Blob([await this.pgnOf(game.id)], { type: 'application/x-chess-pgn' }), fileNameOf(game));
    } catch (error) {
      this.toast.warn(`Nothing was downloaded. ${toFailure(error).detail}`);
      this.doubted.emit();
    }
  }

  protected leave(): void {
    void this.router.navigateByUrl('/games', { replaceUrl: true });
  }
}
