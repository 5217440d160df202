import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { Notice } from '@chessdrills/ui/notice/notice';
import { AccountPageActions } from './account.actions';
import { accountForm } from './account.reducer';

@Component({
  selector: 'app-link-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink],
  host: { class: 'page narrow' },
  template: `
    @if (failure(); as failure) {
      <h1>That link did not work</h1>
      <app-notice [failure]="failure" />
      <p><a class="button primary" routerLink="/sign-in">Sign in with a password</a></p>
    } @else {
      <h1>Signing you in…</h1>
    }
  `,
})
export class LinkPage {
  private readonly store = inject(Store);
  protected readonly failure = this.store.selectSignal(accountForm.selectFailure);

  constructor() {
    // Pasting a second link over this one changes only the fragment, and loads nothing.
    const route = inject(ActivatedRoute);
    route.fragment.pipe(takeUntilDestroyed()).subscribe((token) => {
      const destination = route.snapshot.queryParamMap.get('next') ?? '/home';
      this.store.dispatch(AccountPageActions.linkOpened({ body: { token: token ?? '' }, destination }));
    });
  }
}
