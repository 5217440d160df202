import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { SIDES } from '@chessdrills/chess';
import type { Repertoire, RepertoireUpload } from '@chessdrills/contracts/http';
import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { COLORS, type Color } from 'chessops';
import { DropZone } from '../../shared/libraries/drop-zone';
import { submittedFields } from '../../shared/remote/fields';
import { Choice } from '../../shared/ui/choice';
import { Notice } from '../../shared/ui/notice';
import { OPENING_SOURCE } from '../http-opening-source';
import { Edit } from './edit';
import { UploadReport } from './upload-report';

/** Makes a repertoire from a file or pasted text, or replaces the lines of one. */
@Component({
  selector: 'app-upload-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, DropZone, Notice, UploadReport],
  templateUrl: './upload-form.html',
  styles: `
    :host {
      --field-width: 14rem;
      display: block;
    }
    .unused {
      display: none;
    }
    textarea {
      resize: vertical;
    }
  `,
})
export class UploadForm {
  readonly replaces = input<Repertoire>();

  private readonly source = inject(OPENING_SOURCE);
  protected readonly megabytes = REPERTOIRE_LIMITS.bytes / 1e6;
  protected readonly nameLength = REPERTOIRE_LIMITS.nameCharacters;
  protected readonly colours = COLORS.map((value) => ({ value, label: SIDES[value] }));
  private readonly oldColour = computed(() => this.replaces()?.colour ?? null);
  /** Null leaves it to the file. */
  protected readonly colour = linkedSignal<Color | null>(this.oldColour);
  protected readonly file = signal<File | undefined>(undefined);
  protected readonly report = signal<RepertoireUpload | null>(null);
  protected readonly edit = new Edit();

  protected choose(files: File[]): void {
    if (files.length > 1) return this.edit.refuse('Choose one file. To join several, put them in a zip archive.');
    this.edit.failure.set(null);
    this.file.set(files[0]);
  }

  protected async submit(event: Event): Promise<void> {
    const { pgn = '', name } = submittedFields(event);
    if (!this.file() && !pgn.trim()) return this.edit.refuse('Choose a file, or paste some moves.');
    const content = this.file() ?? new Blob([pgn]);
    if (content.size > REPERTOIRE_LIMITS.bytes) {
      return this.edit.refuse(
        `That is larger than the limit of ${this.megabytes} MB. Split it into several repertoires.`,
      );
    }
    const bytes = await content.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.edit.refuse('The file cannot be read. If it has changed, choose it again.');

    const details = { name, colour: this.colour() ?? undefined };
    const done = await this.edit.make(() => this.source.upload(bytes, details, this.replaces()?.id));
    if (!done) return;
    this.report.set(done.value);
    this.file.set(undefined);
    this.colour.set(this.replaces() ? done.value.repertoire.colour : null);
  }
}
