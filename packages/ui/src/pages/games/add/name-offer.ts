import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { Choice } from '../../../forms/choice';
import { submittedFields } from '../../../remote/fields';
import { SITE_NAMES, SITE_OPTIONS, type Site } from '../sites';
import { FETCH_TYPED_NAME, keepTypedName, typedName } from './typed-name';

/** Offers My games to a visitor. Its content says why. The name is fetched at `/games`, after their sign-up. */
@Component({
  selector: 'app-name-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice],
  // The front page's keypad would take the arrow keys from the choice of site.
  host: { class: 'card', role: 'region', 'aria-label': 'Review your games', '(keydown)': '$event.stopPropagation()' },
  template: `
    <div class="stack tight"><ng-content /></div>
    <form class="stack" (submit)="submit($event)">
      <app-choice label="Where you play" bare [options]="sites" [value]="site()" (chosen)="site.set($event)" />
      <div class="row">
        <label class="field">
          <span class="visually-hidden">Who are you on {{ names[site()] }}?</span>
          <input
            name="player"
            required
            maxlength="200"
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            [placeholder]="'Your name on ' + names[site()]"
            [value]="earlier?.username ?? ''"
          />
        </label>
        <button class="button primary">Review my games</button>
      </div>
    </form>
  `,
  styles: `
    :host {
      --gap: 0.6rem;
      --well: var(--card);
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
      align-items: center;
      gap: 1rem 2.5rem;
      border-color: transparent;
      background: var(--brand-wash);
    }
    .row {
      gap: var(--gap);
    }
    .field {
      position: relative;
      flex: 99 1 13rem;
    }
    input {
      height: 48px;
      background: var(--card);
    }
    button {
      flex: auto;
    }
  `,
})
export class NameOffer {
  private readonly router = inject(Router);
  protected readonly names = SITE_NAMES;
  protected readonly sites = SITE_OPTIONS;
  /** Back from the sign-up page finds it still here. */
  protected readonly earlier = typedName();
  protected readonly site = signal<Site>(this.earlier?.site ?? 'lichess');

  protected submit(event: Event): void {
    keepTypedName({ site: this.site(), username: submittedFields(event)['player']?.trim() ?? '' });
    void this.router.navigate(['/sign-up'], { queryParams: { next: FETCH_TYPED_NAME } });
  }
}
