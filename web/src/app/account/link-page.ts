import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Notice } from '@chessdrills/ui/notice/notice';
import { SessionForm } from './session-form';

@Component({
  selector: 'app-link-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink],
  host: { class: 'page narrow' },
  template: `
    @if (form.state().failure; as failure) {
      <h1>That link did not work</h1>
      <app-notice [failure]="failure" />
      <p><a class="button primary" routerLink="/sign-in">Sign in with a password</a></p>
    } @else {
      <h1>Signing you in…</h1>
    }
  `,
})
export class LinkPage {
  protected readonly form = new SessionForm();

  constructor() {
    // Pasting a second link over this one changes only the fragment, and loads nothing.
    const route = inject(ActivatedRoute);
    route.fragment.pipe(takeUntilDestroyed()).subscribe((token) => {
      const destination = route.snapshot.queryParamMap.get('next') ?? '/home';
      void this.form.send(request('POST /sessions/link', { body: { token: token ?? '' } }), destination);
    });
  }
}
