import { Clipboard } from '@angular/cdk/clipboard';
import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { GameTree } from '@chessdrills/chess';
import { writeGameTree } from '@chessdrills/chess/pgn';
import { Store } from '@ngrx/store';
import { Toast } from '../../../shell/toast';
import { board } from '../board.reducer';
import { saveFile } from '../../../files/save-file';

@Component({
  selector: 'app-copy-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'tools', role: 'group', 'aria-label': 'Share' },
  template: `
    <button type="button" class="button" (click)="copy('link', link())">Copy link</button>
    <button type="button" class="button" (click)="copy('FEN', fen())">Copy FEN</button>
    @if (game(); as game) {
      <button type="button" class="button" (click)="copy('PGN', pgnOf(game))">Copy PGN</button>
      <button type="button" class="button" (click)="download(game)">Download</button>
    }
  `,
})
export class CopyTools {
  readonly fen = input.required<string>();
  readonly game = input<GameTree>();

  private readonly toast = inject(Toast);
  private readonly clipboard = inject(Clipboard);
  private readonly location = inject(Location);
  private readonly orientation = inject(Store).selectSignal(board.selectOrientation);
  protected readonly pgnOf = writeGameTree;

  protected link(): string {
    const side = this.orientation() === 'black' ? '&side=black' : '';
    const path = this.location.prepareExternalUrl(`/board?fen=${encodeURIComponent(this.fen())}${side}`);
    return new URL(path, window.location.href).href;
  }

  protected copy(subject: string, text: string): void {
    if (this.clipboard.copy(text)) this.toast.confirm(`Copied the ${subject}.`);
    else prompt(`The browser would not copy the ${subject}. Copy it from here:`, text);
  }

  protected download(game: GameTree): void {
    saveFile(new Blob([writeGameTree(game)], { type: 'application/x-chess-pgn' }), 'game.pgn');
  }
}
