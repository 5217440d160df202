import { DOCUMENT, inject, Injectable } from '@angular/core';
import { Meta } from '@angular/platform-browser';
import type { RouterStateSnapshot } from '@angular/router';
import type { Article } from '@chessdrills/content/article';
import { NOT_FOUND, SITE_DESCRIPTION } from '@chessdrills/content/site-words';
import type { Failure } from '@chessdrills/ui/api/failure';
import { PageTitles } from '@chessdrills/ui/shell/page-titles';

const articleIn = ({ root }: RouterStateSnapshot) => root.firstChild?.data['article'] as Article | Failure | undefined;
const pathOf = (url: string) => url.replace(/[?#].*/, '');

/** Keeps the title, the description and the canonical link as the server would write them. */
@Injectable()
export class PageHead extends PageTitles {
  private readonly document = inject(DOCUMENT);
  private readonly meta = inject(Meta);
  private readonly site = this.meta.getTag('name="site-url"')?.content ?? '';
  /** The path that the tags are about. */
  private path = this.document.location.pathname;

  override buildTitle(snapshot: RouterStateSnapshot): string | undefined {
    const article = articleIn(snapshot);
    if (!article) return super.buildTitle(snapshot);
    if ('html' in article) return article.title;
    return article.reason === 'NOT_FOUND' ? NOT_FOUND.title : undefined;
  }

  override updateTitle(snapshot: RouterStateSnapshot): void {
    super.updateTitle(snapshot);
    const path = pathOf(snapshot.url);
    if (path === this.path) return;
    this.path = path;
    // Without the list there are no tags to write, and the page is none the worse.
    this.updateTags(path, articleIn(snapshot)).catch(() => undefined);
  }

  private async updateTags(path: string, article: Article | Failure | undefined): Promise<void> {
    const { PUBLIC_PAGES } = await import('@chessdrills/content/routes');
    if (path !== this.path) return;
    const head = article && 'html' in article ? article : PUBLIC_PAGES.get(path);
    this.meta.updateTag({ name: 'description', content: head?.description ?? SITE_DESCRIPTION });
    // The preview is the first page's. Some browsers would share that page's address instead of this one's.
    this.document
      .querySelectorAll('link[rel="canonical"], meta[name="robots"], meta[property^="og:"]')
      .forEach((tag) => tag.remove());
    if (!head) return void this.meta.addTag({ name: 'robots', content: 'noindex' });
    this.document.head.append(
      Object.assign(this.document.createElement('link'), { rel: 'canonical', href: this.site + path }),
    );
  }
}
