import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input } from '@angular/core';
import { DomSanitizer } from '@angular/platform-browser';
import { Router } from '@angular/router';
import type { Article } from '@chessdrills/content/article';
import { matchRoute, SIGNED_IN_ROUTES } from '@chessdrills/content/routes';
import type { Failure } from '@chessdrills/ui/api/failure';
import { session } from '@chessdrills/ui/session/session.reducer';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';
import { Store } from '@ngrx/store';

/** A drill's or a named opening's public page, as the server wrote it. */
@Component({
  selector: 'app-article-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NotFoundPage],
  host: { '(click)': 'follow($event)' },
  template: `
    @let it = article();
    @if ('html' in it) {
      <div class="written" [innerHTML]="markup()"></div>
    } @else if (it.reason === 'NOT_FOUND') {
      <app-not-found-page />
    } @else {
      <div class="page narrow">
        <h1>One moment</h1>
        <p role="alert">{{ it.detail }}</p>
        <p><button type="button" class="button" (click)="location.reload()">Try again</button></p>
      </div>
    }
  `,
})
export default class ArticlePage {
  readonly article = input.required<Article | Failure>();

  private readonly router = inject(Router);
  private readonly sanitizer = inject(DomSanitizer);
  private readonly session = inject(Store).selectSignal(session.selectSessionState);
  protected readonly location = inject(DOCUMENT).location;

  /** An article holds nobody's text but the site's own, and the sanitizer would remove its boards. */
  protected readonly markup = computed(() => {
    const article = this.article();
    return 'html' in article ? this.sanitizer.bypassSecurityTrustHtml(article.html) : '';
  });

  /** Its links stay within the app, as a `routerLink` does. A visitor who wants to play is most likely new. */
  protected follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('.written a');
    const match = link && matchRoute(link.pathname);
    if (!match || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const next = link.pathname + link.search;
    const { known, account } = this.session();
    const needsAccount = known && !account && SIGNED_IN_ROUTES.includes(match.route);
    void (needsAccount
      ? this.router.navigate(['/sign-up'], { queryParams: { next } })
      : this.router.navigateByUrl(next));
  }
}
