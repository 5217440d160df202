import { computed, inject, Injectable, InjectionToken, signal } from '@angular/core';
import type { Credentials } from '@chessdrills/contracts/http';
import { DrillError, retiredAmong } from '@chessdrills/drills';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';
import { request, type ApiRequest } from '@chessdrills/ui/api/request';
import { handedOver, type Owner } from '@chessdrills/ui/practice-data/claims';
import { changeSetting, setting, type StoredRegistration } from '@chessdrills/ui/practice-data/database';
import { changeOwnership, type Ownership } from '@chessdrills/ui/practice-data/ownership';
import { DATABASE } from '../storage/database';
import { newId } from '../storage/new-id';
import { OtherTabs } from '../storage/other-tabs';
import { SITE } from './address';
import { SiteApi } from './site-api';

/** It is read before the app starts, so that a member never sees a sales link flash by. */
export const STORED_REGISTRATION = new InjectionToken<StoredRegistration | null>('Stored registration');

/** Only the site's word ends a registration. Not reaching it never does. */
const ENDINGS: Partial<Record<string, string>> = {
  KEY_REVOKED: 'That was the third wrong password in a row, so this copy is no longer registered.',
  KEY_INVALID: 'This copy’s key has been revoked, so it is no longer registered.',
  KEY_EXPIRED: 'This copy’s key has expired, so it is no longer registered.',
};

/** A key goes to no site but its own. */
function ofThisSite(registration: StoredRegistration | null | undefined): StoredRegistration | undefined {
  return registration && (registration.site ?? SITE) === SITE ? registration : undefined;
}

/** Whose copy of the app this is. The storage decides, and this tab only shows it. */
@Injectable({ providedIn: 'root' })
export class Registration {
  private readonly database = inject(DATABASE);
  private readonly site = inject(SiteApi);
  private readonly otherTabs = inject(OtherTabs);
  private readonly stored = signal(ofThisSite(inject(STORED_REGISTRATION)));

  readonly shown = this.stored.asReadonly();
  readonly summary = computed(() => this.stored()?.summary);
  /** As the site last gave them. */
  readonly retired = computed(() => retiredAmong(this.summary()?.retired ?? []));
  /** Why it was lately turned off. */
  readonly ending = signal<Failure | null>(null);

  constructor() {
    this.otherTabs.on('registration', () => this.read());
  }

  /** The first route makes the account first. Either is safe to repeat, as an account keeps one key for a copy. */
  async register(route: 'POST /app/accounts' | 'POST /app/keys', credentials: Credentials): Promise<void> {
    const copy = await changeSetting(this.database, 'copy', (id = newId()) => id);
    const { key } = await this.site.call(request(route, { body: { ...credentials, copy } }));
    await this.adopt(key);
  }

  async adopt(typed: string): Promise<void> {
    const [key] = /cdk_[\w-]+/.exec(typed) ?? [];
    if (!key) throw new DrillError('invalid', 'NOT_A_KEY', 'That is not a key. A key begins with “cdk_”.');
    const summary = await this.site.call(request('GET /app/summary'), { bearer: key });
    await this.change(() => ({ registration: { key, summary, site: SITE, uploadedThrough: 0 } }));
  }

  async read(): Promise<StoredRegistration | undefined> {
    return this.show(await setting(this.database, 'registration'));
  }

  /** In the background. Until it succeeds, the last summary stands. */
  refresh(): void {
    const renew = async () => {
      const { key } = (await this.read()) ?? {};
      if (!key || !navigator.onLine) return;
      const summary = await this.withKey(key, request('GET /app/summary'));
      await this.changeIfKept(key, (kept) => ({
        registration: { ...kept, summary: { ...kept.summary, ...summary }, site: SITE },
      }));
    };
    renew().catch(() => undefined);
  }

  async withKey<T>(key: string, sent: ApiRequest<T>): Promise<T> {
    try {
      return await this.site.call(sent, { bearer: key });
    } catch (error) {
      const failure = toFailure(error);
      const ending = ENDINGS[failure.reason ?? ''];
      if (ending) await this.forget(key);
      if (ending && !this.stored()) {
        this.ending.set({ ...failure, detail: `${ending} Your account and the results on this device are kept.` });
      }
      throw error;
    }
  }

  /** What has been done here stays that account's. */
  forget(key: string): Promise<void> {
    return this.changeIfKept(key, () => ({ registration: undefined }));
  }

  /** Makes what was done here as another account this key's. */
  takeOver(key: string, from: Owner): Promise<void> {
    return this.changeIfKept(key, ({ summary }, { claims }) => ({ claims: handedOver(claims, from, summary) }));
  }

  /** Another tab may have forgotten the key, or taken another, since this one used it. */
  private changeIfKept(key: string, change: (kept: StoredRegistration, stored: Ownership) => Partial<Ownership>) {
    return this.change((stored) =>
      stored.registration?.key === key ? change(stored.registration, stored) : undefined,
    );
  }

  private async change(change: (stored: Ownership) => Partial<Ownership> | undefined): Promise<void> {
    this.show((await changeOwnership(this.database, change)).registration);
    this.otherTabs.tell('registration');
  }

  private show(stored: StoredRegistration | undefined): StoredRegistration | undefined {
    const registration = ofThisSite(stored);
    this.stored.set(registration);
    if (registration) this.ending.set(null);
    return registration;
  }
}
