import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { isDone } from '@chessdrills/ui/sitting/mixed/ending';
import { sitting } from '@chessdrills/ui/sitting/sitting.reducer';
import { Store } from '@ngrx/store';
import { Persistence } from '../backup/persistence';
import { Registration } from './registration';
import { SiteApi } from './site-api';

/** The share of perfect answers that makes a good run. */
const GOOD_RUN = 0.7;
const PATIENCE_MILLIS = 3_000;

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (rank: number) => `${rank.toLocaleString('en-GB')}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`;

/** An invitation, for a visitor who has had a good run. */
@Component({
  selector: 'app-after-sitting',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (isInvited) {
      <p aria-live="polite">
        @if (place(); as place) {
          <strong>At this pace you would be ranked about {{ place }}.</strong>
        } @else {
          <strong>A good run.</strong> Members play for a place on the rankings.
        }
        <a routerLink="/account">Join, and bring your results</a>
      </p>
    }
  `,
  styles: `
    p {
      padding: 0.75rem 1rem;
      border-radius: 14px;
      background: var(--brand-wash);
    }
    a {
      display: block;
    }
  `,
})
export class AfterSitting {
  protected readonly place = signal<string | null>(null);
  protected readonly isInvited: boolean = false;

  constructor() {
    const { step, verdict, failure } = inject(Store).selectSignal(sitting.selectSittingState)();
    if (step === 'summary' || isDone(failure)) inject(Persistence).ask();
    if (step !== 'summary' || !verdict?.summary || inject(Registration).summary()) return;
    const { perfect, meanSeconds, meanError } = verdict.summary;
    const { focus, length } = verdict.sitting;
    this.isInvited = !focus && perfect >= GOOD_RUN * length;
    if (!this.isInvited || verdict.drill !== 'count' || !navigator.onLine) return;

    inject(SiteApi)
      .call(request('GET /app/pace', { query: { meanSeconds, meanError }, patienceMillis: PATIENCE_MILLIS }))
      .then(({ rank }) => this.place.set(ordinal(rank)))
      // The plain invitation stands.
      .catch(() => undefined);
  }
}
