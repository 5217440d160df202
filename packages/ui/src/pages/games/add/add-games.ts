import { ChangeDetectionStrategy, Component, computed, ElementRef, inject, input, output, signal } from '@angular/core';
import type { GamesUpload, OwnGameSource } from '@chessdrills/contracts/http';
import { DropZone } from '../../../files/drop-zone';
import { Choice, type Option } from '../../../forms/choice';
import { Notice } from '../../../notice/notice';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { SITE_OPTIONS, type Site } from '../sites';
import { FileReading, MEGABYTES, type Owner, type ReadFile } from './file-reading';
import { NameForm } from './name-form';
import { OwnerChoice } from './owner-choice';

type Way = Site | 'file' | 'paste';

const BY_FILE: Option<Way>[] = [
  { value: 'file', label: 'File' },
  { value: 'paste', label: 'Paste' },
];

/** Each way's fields are hidden and never removed, so that they keep what was typed. */
@Component({
  selector: 'app-add-games',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, DropZone, NameForm, Notice, OwnerChoice],
  host: { class: 'stack' },
  templateUrl: './add-games.html',
  styles: `
    .unused {
      display: none;
    }
    textarea {
      resize: vertical;
    }
  `,
})
export class AddGames {
  readonly sources = input.required<OwnGameSource[]>();
  /** With the upload's result, if it was not a name. */
  readonly added = output<GamesUpload | undefined>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly megabytes = MEGABYTES;
  protected readonly ways = this.isPracticeApp ? BY_FILE : [...SITE_OPTIONS, ...BY_FILE];
  protected readonly way = signal<Way>(this.isPracticeApp ? 'file' : 'lichess');
  protected readonly site = computed(() => SITE_OPTIONS.find(({ value }) => value === this.way())?.value);
  protected readonly pasted = signal('');
  protected readonly reading = new FileReading();
  protected readonly knownNames = computed(() => this.sources().map(({ username }) => username));

  protected choose(way: Way): void {
    this.way.set(way);
    this.reading.close();
  }

  protected openFile(files: File[]): void {
    const [file] = files;
    if (!file) return;
    this.choose('file');
    // It may have been dropped anywhere on the page.
    this.host.scrollIntoView({ block: 'nearest' });
    if (files.length > 1) this.reading.change.refuse('Choose one file. To join several, put them in a zip archive.');
    else void this.reading.open(file, file.name);
  }

  protected openPasted(event: Event): void {
    event.preventDefault();
    if (this.pasted().trim()) void this.reading.open(new Blob([this.pasted()]));
    else this.reading.change.refuse('Paste a game first.');
  }

  protected readAgain(file: ReadFile, encoding: string): void {
    void this.reading.read({ ...file, encoding });
  }

  protected cancel(): void {
    this.reading.close();
    this.host.querySelector<HTMLElement>('app-choice :checked')?.focus();
  }

  protected async upload(file: ReadFile, owner: Owner): Promise<void> {
    const upload = await this.reading.upload(file, owner);
    if (!upload) return;
    if (!file.name) this.pasted.set('');
    this.added.emit(upload);
  }
}
