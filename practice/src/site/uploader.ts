import { inject, Injectable, signal } from '@angular/core';
import type { ResultsUploaded, Upload, UploadPass } from '@chessdrills/contracts/http';
import { counted } from '@chessdrills/web/libraries/figures';
import { partsOf } from '@chessdrills/web/libraries/file-parts';
import { batchesAfter, type StoredLibrary } from '@chessdrills/web/practice/database';
import { DATABASE } from '../shared/database';
import { Registration } from './registration';
import { SiteApi } from './site-api';

/** A pass must outlive the request that is made with it. */
const PASS_MARGIN_MILLIS = 30_000;

/** Sends results and games to the account. A password lives only as long as the upload that it was typed for. */
@Injectable({ providedIn: 'root' })
export class Uploader {
  private readonly database = inject(DATABASE);
  private readonly registration = inject(Registration);
  private readonly site = inject(SiteApi);
  /** From 0 to 1, while something is being sent. */
  readonly progress = signal<number | null>(null);

  /** How many results may not be on the account yet. */
  waiting(): Promise<number> {
    return this.database.count('results', IDBKeyRange.lowerBound(this.registration.uploadedThrough(), true));
  }

  /** Safe to repeat after a break. Resolves to what became of them. */
  results(password: string): Promise<string> {
    return this.signedIn(password, async (pass) => {
      const waiting = await this.waiting();
      let [sent, refused] = [0, 0];
      for await (const { results, through } of batchesAfter(this.database, this.registration.uploadedThrough())) {
        const call = { bearer: await pass(), body: { results } };
        refused += (await this.site.call<ResultsUploaded>('POST', '/results', call)).refused;
        await this.registration.change({ uploadedThrough: through });
        this.progress.set((sent += results.length) / waiting);
      }
      this.registration.refresh();
      const left = refused > 0 ? ` The site could not mark ${counted(refused, 'other')}.` : '';
      return `Your account has ${counted(sent - refused, 'result')} from this upload.${left}`;
    });
  }

  games({ name, file }: Pick<StoredLibrary, 'name' | 'file'>, password: string): Promise<string> {
    return this.signedIn(password, async (pass) => {
      const begun = { bearer: await pass(), body: { name, fileBytes: file.size } };
      const { id, partBytes } = await this.site.call<Upload>('POST', '/libraries', begun);
      for await (const { number, end, body } of partsOf(file, partBytes)) {
        await this.site.call('PUT', `/libraries/${id}/parts/${number}`, { bearer: await pass(), body });
        this.progress.set(end / file.size);
      }
      return 'Uploaded. The site is importing it into your libraries.';
    });
  }

  private async signedIn<T>(password: string, work: (pass: () => Promise<string>) => Promise<T>): Promise<T> {
    let current = { pass: '', until: 0 };
    const pass = async () => {
      if (Date.now() < current.until) return current.pass;
      const { lifetimeMillis, ...given } = await this.registration.withKey<UploadPass>('POST', '/sign-ins', {
        password,
      });
      current = { ...given, until: Date.now() + lifetimeMillis - PASS_MARGIN_MILLIS };
      return current.pass;
    };
    await pass();
    this.progress.set(0);
    return work(pass).finally(() => this.progress.set(null));
  }
}
