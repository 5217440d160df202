import { computed, inject, Injectable, InjectionToken, signal } from '@angular/core';
import type { AppKey, AppSummary, Credentials } from '@chessdrills/contracts/http';
import { DrillError } from '@chessdrills/drills';
import { toFailure, type Failure } from '@chessdrills/web/api/failure';
import type { Settings } from '@chessdrills/web/practice/database';
import { DATABASE } from '../shared/database';
import { SiteApi } from './site-api';

type Stored = Settings['registration'];

/** It is read before the app starts, so that a member never sees a sales link flash by. */
export const STORED_REGISTRATION = new InjectionToken<Stored | null>('Stored registration');

/** Only the site's word ends a registration. Not reaching it never does. */
const ENDINGS: Partial<Record<string, string>> = {
  KEY_REVOKED: 'That was the third wrong password in a row, so this copy is no longer registered.',
  KEY_INVALID: 'This copy’s key has been revoked, so it is no longer registered.',
  KEY_EXPIRED: 'This copy’s key has expired, so it is no longer registered.',
};

/** Whose copy of the app this is. */
@Injectable({ providedIn: 'root' })
export class Registration {
  private readonly database = inject(DATABASE);
  private readonly site = inject(SiteApi);
  private readonly stored = signal(inject(STORED_REGISTRATION));

  readonly summary = computed(() => this.stored()?.summary);
  readonly uploadedThrough = computed(() => this.stored()?.uploadedThrough ?? 0);
  /** Why it was lately turned off. */
  readonly ending = signal<Failure | null>(null);

  /** `/accounts` makes the account first. */
  async register(path: '/accounts' | '/keys', body: Credentials): Promise<void> {
    const { key } = await this.site.call<AppKey>('POST', path, { body });
    await this.adopt(key);
  }

  async adopt(typed: string): Promise<void> {
    const [key] = /cdk_[\w-]+/.exec(typed) ?? [];
    if (!key) throw new DrillError('invalid', 'NOT_A_KEY', 'That is not a key. A key begins with “cdk_”.');
    const summary = await this.site.call<AppSummary>('GET', '/summary', { bearer: key });
    await this.store({ key, summary, uploadedThrough: 0 });
    this.ending.set(null);
  }

  /** In the background. Until it succeeds, the last summary stands. */
  refresh(): void {
    if (!this.stored() || !navigator.onLine) return;
    this.withKey<AppSummary>('GET', '/summary')
      .then((summary) => this.change({ summary }))
      .catch(() => undefined);
  }

  async withKey<T>(method: string, path: string, body?: object): Promise<T> {
    const bearer = this.stored()?.key;
    try {
      return await this.site.call<T>(method, path, { bearer, body });
    } catch (error) {
      const failure = toFailure(error);
      const ending = ENDINGS[failure.reason ?? ''];
      if (ending && bearer === this.stored()?.key) {
        await this.forget();
        this.ending.set({ ...failure, detail: `${ending} Your account and the results on this device are kept.` });
      }
      throw error;
    }
  }

  async change(change: Partial<Stored>): Promise<void> {
    const stored = this.stored();
    if (stored) await this.store({ ...stored, ...change });
  }

  async forget(): Promise<void> {
    this.stored.set(null);
    await this.database.delete('settings', 'registration');
  }

  private async store(registration: Stored): Promise<void> {
    this.stored.set(registration);
    await this.database.put('settings', registration, 'registration');
  }
}
