import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { SIDES } from '@chessdrills/chess';
import type { Repertoire, RepertoireUpload, RepertoireUploadQuery } from '@chessdrills/contracts/http';
import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { COLORS, opposite, type Color } from 'chessops';
import { request } from '../../../api/request';
import { DropZone } from '../../../files/drop-zone';
import { ReadAgain } from '../../../libraries/read-again';
import { Change } from '../../../remote/change';
import { submittedFields } from '../../../remote/fields';
import { Choice } from '../../../forms/choice';
import { Notice } from '../../../notice/notice';
import { IS_PRACTICE_APP } from '../../../practice-data/is-practice-app';
import { bytesOf, MOST_MEGABYTES, OFFLINE } from './upload-content';
import { UploadReport } from './upload-report';

/** Longer than other requests get: the file must travel, and is then read at the server's leisure. */
const UPLOAD_MILLIS = 120_000;

interface Reading {
  bytes: ArrayBuffer;
  isFile: boolean;
  encoding?: string;
  /** The chapters for both colours have been made into repertoires. */
  isOtherAdded?: boolean;
}

type Report = Reading & { upload: RepertoireUpload; isNamedByFile: boolean };

/** Makes a repertoire from a file, a lichess study or pasted text, or replaces the lines of one. */
@Component({
  selector: 'app-upload-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, DropZone, Notice, ReadAgain, UploadReport],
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

  protected readonly megabytes = MOST_MEGABYTES;
  protected readonly isOffline = inject(IS_PRACTICE_APP);
  protected readonly offline = OFFLINE;
  protected readonly nameLength = REPERTOIRE_LIMITS.nameCharacters;
  protected readonly colours = COLORS.map((value) => ({ value, label: SIDES[value] }));
  protected readonly sides = SIDES;
  protected readonly opposite = opposite;
  private readonly oldColour = computed(() => this.replaces()?.colour ?? null);
  /** Null leaves it to the file. */
  protected readonly colour = linkedSignal<Color | null>(this.oldColour);
  protected readonly file = signal<File | undefined>(undefined);
  protected readonly report = signal<Report | null>(null);
  protected readonly change = new Change();
  protected readonly wouldLoseMost = computed(() => this.change.failure()?.reason === 'MOST_MOVES_LOST');

  protected choose(files: File[]): void {
    if (files.length > 1) return this.change.refuse('Choose one file. To join several, put them in a zip archive.');
    this.change.failure.set(null);
    this.file.set(files[0]);
  }

  protected async submit(event: SubmitEvent): Promise<void> {
    const { pgn = '', address = '', name } = submittedFields(event);
    const given = { file: this.file(), pgn: pgn.trim() && pgn, address: address.trim() };
    const bytes = await bytesOf(given, this.change, this.isOffline);
    if (!bytes) return;

    const reading = { bytes, isFile: this.file() !== undefined };
    const mayLoseMost = event.submitter?.getAttribute('name') === 'anyway';
    const made = await this.send(
      reading,
      { name, colour: this.colour() ?? undefined, mayLoseMost },
      this.replaces()?.id,
    );
    if (!made) return;
    this.file.set(undefined);
    this.colour.set(this.replaces() ? made.colour : null);
  }

  protected readAgain(report: Report, encoding: string): void {
    const { id, name, colour } = report.upload.repertoire;
    // A name that came from the file is as garbled as the rest of it.
    void this.send({ ...report, encoding }, report.isNamedByFile ? { colour, rename: true } : { colour, name }, id);
  }

  protected addOtherColour(report: Report): void {
    const colour = opposite(report.upload.repertoire.colour);
    void this.send({ ...report, isOtherAdded: true }, { colour });
  }

  private async send(reading: Reading, details: RepertoireUploadQuery, replaces?: string) {
    const { bytes, encoding } = reading;
    const upload = { body: new Blob([bytes], { type: 'application/octet-stream' }), patienceMillis: UPLOAD_MILLIS };
    const { mayLoseMost = false, ...named } = { ...details, encoding };
    const done = await this.change.send(
      replaces
        ? request('PUT /openings/repertoires/:id/pgn', {
            ...upload,
            params: { id: replaces },
            query: { ...named, mayLoseMost },
          })
        : request('POST /openings/uploads', { ...upload, query: named }),
    );
    const isNamedByFile = details.rename ?? (!replaces && !details.name?.trim());
    if (done) this.report.set({ ...reading, upload: done.value, isNamedByFile });
    return done?.value.repertoire;
  }
}
