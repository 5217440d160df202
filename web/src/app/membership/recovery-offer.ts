import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { session } from '@chessdrills/ui/session/session.reducer';

/** Offers the address given at Checkout as the one that can reset the password. */
@Component({
  selector: 'app-recovery-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (email() && account()?.canSendMail && !account()?.email) {
      <section class="card stack">
        <h2>Do not get locked out</h2>
        <p>
          Your account has no e-mail address. Add <bdi>{{ email() }}</bdi>, and you can reset a forgotten password.
        </p>
        <div class="row">
          <a class="button" routerLink="/account" [state]="{ email: email() }">Use it for recovery</a>
        </div>
      </section>
    }
  `,
  styles: `
    bdi {
      font-weight: 650;
      overflow-wrap: anywhere;
    }
  `,
})
export class RecoveryOffer {
  readonly email = input.required<string | null>();
  protected readonly account = inject(Store).selectSignal(session.selectAccount);
}
