import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import type { Upload } from '@chessdrills/contracts/http';
import { firstValueFrom } from 'rxjs';
import { Api } from '../api/api';
import { toFailure, type Failure } from '../api/failure';
import { retryOutages } from '../api/outcome';
import { request } from '../api/request';
import { partsOf } from '../files/file-parts';
import { libraryNameOf } from './library-name';
import type { LibraryScope } from './library-scope';

/** The import's own entry says what became of it. */
const ENDED_ELSEWHERE = ['LIBRARY_NOT_FOUND', 'UPLOAD_OVER'];

/** Sends files in parts, and goes on while the player is on another page of the app. */
@Injectable({ providedIn: 'root' })
export class Uploads {
  private readonly api = inject(Api);
  /** The libraries whose files this tab is still sending. */
  readonly sending = signal<readonly string[]>([]);
  /** By their library's id, so that one can be read again without being chosen again. */
  readonly files = signal<ReadonlyMap<string, File>>(new Map());

  constructor() {
    inject(DOCUMENT).defaultView?.addEventListener('beforeunload', (event) => {
      if (this.sending().length > 0) event.preventDefault();
    });
  }

  /** Resolves to a failure if the file was refused, or could not be sent. */
  async send(
    scope: LibraryScope,
    file: File,
    begun: (id: string) => void,
    again?: { name: string; encoding: string; replaces: string },
  ): Promise<Failure | undefined> {
    try {
      const body = { name: libraryNameOf(file), fileBytes: file.size, ...again };
      const upload = await firstValueFrom(this.api.send(request(`POST ${scope.api}`, { body })));
      this.sending.update((ids) => [...ids, upload.id]);
      this.files.update((files) => new Map(files).set(upload.id, file));
      begun(upload.id);
      await this.sendParts(scope, upload, file).finally(() => this.stop(upload.id));
      return undefined;
    } catch (error) {
      if (error instanceof DOMException) return { outage: false, reason: null, detail: 'The file cannot be read.' };
      const failure = toFailure(error);
      return ENDED_ELSEWHERE.includes(failure.reason ?? '') ? undefined : failure;
    }
  }

  stop(id: string): void {
    this.sending.update((ids) => ids.filter((other) => other !== id));
  }

  private async sendParts(scope: LibraryScope, { id, partBytes }: Upload, file: File): Promise<void> {
    const wanted = () => this.sending().includes(id);
    for await (const { number, body } of partsOf(file, partBytes)) {
      if (!wanted()) return;
      // A part can be repeated, so an upload waits out a restart of the server.
      await firstValueFrom(
        this.api
          .send(request(`PUT ${scope.api}/:id/parts/:part`, { params: { id, part: number }, body }))
          .pipe(retryOutages(wanted)),
      );
    }
  }
}
