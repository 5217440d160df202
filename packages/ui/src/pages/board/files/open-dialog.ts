import { ChangeDetectionStrategy, Component, computed, inject, signal, viewChild } from '@angular/core';
import { endOfLine, type GameTree, lineTo, moveText, numberedMove, START } from '@chessdrills/chess';
import type { GameRecord } from '@chessdrills/chess/pgn';
import { Store } from '@ngrx/store';
import { gameCaption, knownTags } from '../../../game/game-tags';
import { Autofocus } from '../../../keyboard/autofocus';
import { DropZone } from '../../../files/drop-zone';
import { isWebAddress } from '../../../files/web-address';
import { ReadAgain } from '../../../libraries/read-again';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { BoardActions } from '../board.actions';
import { board } from '../board.reducer';
import { isDialogOpen, isTaken } from '../page-events';
import { ToolDialog } from '../tool-dialog';
import { lichessGames } from './lichess-game';
import { type Listing, MOST_MEGABYTES, type Opening, openRecord, readSource } from './read-source';

function summary(tags: GameTree['tags'], plies: number) {
  const known = new Map(knownTags(tags));
  const moves = Math.ceil(plies / 2);
  const length = moves === 0 ? 'A position' : `${moves} move${moves === 1 ? '' : 's'}`;
  return {
    name: gameCaption(tags),
    detail: [length, known.get('Result')?.replace('*', '')].filter(Boolean).join(' · '),
  };
}

/** Opens what is pasted, chosen or dropped, here or anywhere on the page, and brings back earlier games. */
@Component({
  selector: 'app-open-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, DropZone, ReadAgain, ToolDialog],
  host: { '(document:paste)': 'onPaste($event)' },
  templateUrl: './open-dialog.html',
  styleUrl: './choices.css',
})
export class OpenDialog {
  private readonly store = inject(Store);
  private readonly dialog = viewChild.required(ToolDialog);
  private readonly held = this.store.selectSignal(board.selectEarlier);
  /** While there is one, this dialog is hidden, and to open it would leave nothing on the page to press. */
  private readonly draft = this.store.selectSignal(board.selectDraft);
  private readonly fetchGame = lichessGames();
  private latest?: Blob | string;

  protected readonly isOffline = inject(IS_PRACTICE_APP);
  protected readonly megabytes = MOST_MEGABYTES;
  protected readonly text = signal('');
  protected readonly error = signal('');
  protected readonly isReading = signal(false);
  protected readonly listing = signal<Listing | null>(null);
  /** The last file, if it has text that another encoding would change. */
  protected readonly letters = signal<{ file: File; encoding?: string; sample: string[] } | null>(null);

  protected readonly listed = computed(() =>
    (this.listing()?.records ?? []).map((record) => ({
      record,
      ...(record.kind === 'game'
        ? summary(Object.fromEntries(record.game.tags), record.game.plies)
        : { name: 'Cannot be opened', detail: `Line ${record.line}: ${record.reason}.` }),
    })),
  );
  protected readonly earlier = computed(() =>
    this.held().map(({ game }) => {
      const line = lineTo(game, endOfLine(game, START)).slice(1);
      const { name, detail } = summary(game.tags, line.length);
      const last = line.at(-1);
      return { name, detail: last ? `${detail}, ending ${numberedMove(moveText(game, last))}` : detail };
    }),
  );

  protected onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (!text || this.draft() || isTaken(event)) return;
    event.preventDefault();
    this.text.set(text);
    this.submit();
  }

  protected submit(): void {
    const text = this.text().trim();
    if (this.isReading() && text === this.latest) return;
    if (text) void this.read(isWebAddress(text) ? text : new Blob([this.text()]));
    else this.error.set('Paste a PGN or a FEN first.');
  }

  /** A string is an address. */
  protected async read(source: Blob | string | undefined, encoding?: string): Promise<void> {
    if (!source || (isDialogOpen() && !this.dialog().shown())) return;
    if (this.draft()) return this.store.dispatch(BoardActions.fileRefused());
    this.latest = source;
    this.error.set('');
    this.listing.set(null);
    this.isReading.set(true);
    if (source instanceof File || typeof source === 'string') this.dialog().open();
    const sample = new Set<string>();
    const reading = typeof source === 'string' ? this.fetchGame(source) : readSource(source, encoding, sample);
    const read = await reading.finally(() => this.isReading.set(this.latest !== source));
    if (this.latest !== source) return;
    const isDoubtful = source instanceof File && (sample.size > 0 || encoding);
    this.letters.set(isDoubtful ? { file: source, encoding, sample: [...sample] } : null);
    if (this.draft()) this.store.dispatch(BoardActions.fileRefused());
    else if ('records' in read) {
      this.listing.set(read);
      this.dialog().open();
    } else if (isDoubtful && 'text' in read) {
      this.open({ ...read, text: `${read.text} If its letters look wrong, Open can read it again.` });
    } else this.open(read);
  }

  protected choose(record: GameRecord): void {
    this.open(openRecord(record, `Opened game ${record.record}. The others are still under Open.`));
  }

  protected bringBack(index: number): void {
    this.dialog().close();
    this.store.dispatch(BoardActions.earlierChosen({ index }));
  }

  private open(opening: Opening): void {
    this.error.set('error' in opening ? opening.error : '');
    if ('error' in opening) return this.dialog().open();
    this.text.set('');
    this.dialog().close();
    this.store.dispatch(BoardActions.gameOpened(opening));
  }
}
