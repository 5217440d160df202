import { inject, Injectable, signal } from '@angular/core';
import { DrillError } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { counted } from '@chessdrills/ui/numbers/quantities';
import type { Owner } from '@chessdrills/ui/practice-data/claims';
import type { StoredLibrary } from '@chessdrills/ui/practice-data/database';
import { changeOwnership } from '@chessdrills/ui/practice-data/ownership';
import { requestToAdd } from '@chessdrills/ui/practice-data/repertoire-request';
import { inWords, uploadClaims, type UploadReport } from '@chessdrills/ui/practice-data/upload';
import { DATABASE } from '../storage/database';
import { OtherTabs } from '../storage/other-tabs';
import { Registration } from './registration';
import { SiteApi } from './site-api';
import { uploadLibrary, type CallWithPass } from './upload-library';
import { waitingFor } from './waiting';

/** A pass must outlive the request that is made with it. */
const PASS_MARGIN_MILLIS = 30_000;
/** The site gives itself a minute to read one. */
const REPERTOIRE_MILLIS = 90_000;

function describe({ stored, known, repertoires }: UploadReport): string {
  const added = inWords(stored, repertoires);
  const had = known > 0 ? ` It had ${counted(known, 'result')} already.` : '';
  return `${added ? `Added ${added}` : 'Nothing new was added'} to your account.${had}`;
}

/** Sends what is here to the account. A password lives only as long as the upload that it was typed for. */
@Injectable({ providedIn: 'root' })
export class Uploader {
  private readonly database = inject(DATABASE);
  private readonly registration = inject(Registration);
  private readonly site = inject(SiteApi);
  private readonly otherTabs = inject(OtherTabs);
  /** From 0 to 1, while something is being sent. */
  readonly progress = signal<number | null>(null);

  /** Results and repertoires. Safe to repeat after a break. Resolves to what became of them. */
  practice(password: string): Promise<string> {
    return this.signedIn(password, async (call, owner) => {
      const { claims } = await changeOwnership(this.database, (stored) => stored);
      const waiting = await waitingFor(this.database, owner);
      let sent = 0;
      const advance = (count: number) =>
        this.progress.set(Math.min(1, (sent += count) / (waiting.results + waiting.repertoires || 1)));

      const report = await uploadClaims(this.database, claims, owner, {
        results: (results) =>
          call(request('POST /app/results', { body: { results } })).finally(() => advance(results.length)),
        repertoire: (repertoire, idempotencyKey) =>
          call({ ...requestToAdd(repertoire, '/app'), patienceMillis: REPERTOIRE_MILLIS }, { idempotencyKey }).finally(
            () => advance(1),
          ),
      });
      this.registration.refresh();
      if (report.leftBehind.length === 0) return describe(report);
      throw new DrillError('unable', 'REPERTOIRE_REFUSED', [describe(report), ...report.leftBehind].join(' '));
    });
  }

  games(library: Omit<StoredLibrary, 'createdAt'>, password: string): Promise<string> {
    return this.signedIn(password, (call) =>
      uploadLibrary(this.database, call, library, (fraction) => this.progress.set(fraction)),
    );
  }

  /** The work is for the account on screen, and stops if the copy ceases to be that account's. */
  private async signedIn<T>(password: string, work: (call: CallWithPass, owner: Owner) => Promise<T>): Promise<T> {
    const changed = () => new DrillError('unable', 'REGISTRATION_CHANGED', 'This copy’s registration has changed.');
    const registration = this.registration.shown();
    if (!registration) throw changed();
    const { key, summary } = registration;

    let current = { pass: '', until: 0 };
    const pass = async () => {
      if ((await this.registration.read())?.key !== key) throw changed();
      if (Date.now() < current.until) return current.pass;
      const given = await this.registration.withKey(key, request('POST /app/sign-ins', { body: { password } }));
      current = { pass: given.pass, until: Date.now() + given.lifetimeMillis - PASS_MARGIN_MILLIS };
      return current.pass;
    };
    const call: CallWithPass = async (sent, options) => this.site.call(sent, { ...options, bearer: await pass() });

    await pass();
    this.progress.set(0);
    return work(call, summary).finally(() => {
      this.progress.set(null);
      this.otherTabs.tell();
    });
  }
}
