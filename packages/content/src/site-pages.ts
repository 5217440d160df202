import type { DrillName } from '@chessdrills/drills';
import { NAMED_OPENINGS } from './article';
import { DRILL_LABELS } from './drill-labels';
import { drillPage } from './html/drill-page';
import { frontPage } from './html/front-page';
import { LESSON_PAGES, lessonsPage } from './html/lesson-pages';
import { openingPage, openingsPage } from './html/opening-pages';
import type { Page } from './html/page';
import { linkedPosition, notFoundPage, notice } from './html/plain-pages';
import { dailyPage, missingSetPage, setPage, type SetOutline } from './html/set-pages';
import { OpeningIndex } from './opening-index';
import { PRACTICE_PAGE } from './practice-addresses';
import { matchRoute, PUBLIC_PAGES } from './routes';

/** What only the services know. Each gives undefined when they cannot be asked. */
export interface PageSources {
  /** data/openings.tsv. It is read on first use. */
  openingsTable(): string;
  /** Null if there is none. */
  set(id: string): Promise<SetOutline | null | undefined>;
  hasPublicPage(username: string): Promise<boolean | undefined>;
  /** The names of those that are published. */
  policies(): Promise<string[] | undefined>;
}

const DRILLS = Object.keys(DRILL_LABELS) as DrillName[];
const POLICY = /^\/policies\/(\w+)$/;

/** Those that never change, by path. */
const FIXED_PAGES = new Map<string, () => Page>([
  ['/', frontPage],
  ['/lessons', lessonsPage],
  ...LESSON_PAGES,
  ...DRILLS.map((drill) => [DRILL_LABELS[drill].guide, () => drillPage(drill)] as const),
]);

/** Finds the page at an address. */
export class SitePages {
  private readonly written = new Map<string, Page | undefined>();
  private index?: OpeningIndex;

  constructor(private readonly sources: PageSources) {}

  /** `path` is encoded, as in a request. */
  async at(path: string, query = new URLSearchParams()): Promise<Page> {
    const { route, parameter = '' } = matchRoute(path) ?? {};
    if (!route) return notFoundPage();
    const head = PUBLIC_PAGES.get(route);
    const page = await this.contentOf(route, decodeURIComponent(parameter), query);
    if (!head || page.isMissing) return page;
    return { ...head, canonical: route, body: notice(head.title, head.description), ...page };
  }

  /** Every path that search engines may list. */
  async publicPaths(): Promise<string[]> {
    const published = (await this.sources.policies()) ?? [];
    const paths = [...PUBLIC_PAGES.keys()].filter(
      (path) => !POLICY.test(path) || published.includes(POLICY.exec(path)?.[1] ?? ''),
    );
    const openings = this.openings.all.map(({ path }) => path);
    return [...paths, PRACTICE_PAGE, ...DRILLS.map((drill) => DRILL_LABELS[drill].guide), NAMED_OPENINGS, ...openings];
  }

  private get openings(): OpeningIndex {
    return (this.index ??= new OpeningIndex(this.sources.openingsTable()));
  }

  private fixed(path: string, write = FIXED_PAGES.get(path)): Page | undefined {
    if (write && !this.written.has(path)) this.written.set(path, write());
    return this.written.get(path);
  }

  /** A page whose source is down is sent without its content, for the app to fill in. */
  private async contentOf(route: string, parameter: string, query: URLSearchParams): Promise<Page> {
    const policy = POLICY.exec(route)?.[1];
    if (policy) return (await this.sources.policies())?.includes(policy) === false ? notFoundPage() : {};
    switch (route) {
      case '/drills/:slug':
        return this.fixed(`/drills/${parameter}`) ?? notFoundPage();
      case NAMED_OPENINGS:
        return this.fixed(route, () => openingsPage(this.openings)) ?? notFoundPage();
      case `${NAMED_OPENINGS}/:slug`: {
        const opening = this.openings.at(`${NAMED_OPENINGS}/${parameter}`);
        return opening ? openingPage(this.openings, opening) : notFoundPage();
      }
      case '/board':
        return linkedPosition(query) ?? {};
      case '/daily': {
        const set = await this.sources.set('daily');
        return set ? dailyPage(set) : {};
      }
      case '/sets/:id':
      case '/sets/:id/play': {
        const set = await this.sources.set(parameter);
        if (!set) return set === null ? missingSetPage() : {};
        return set.day ? dailyPage(set) : setPage(set);
      }
      case '/members/:name':
        return (await this.sources.hasPublicPage(parameter)) === false ? notFoundPage() : {};
      default:
        return this.fixed(route) ?? {};
    }
  }
}
