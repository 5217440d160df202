/** A page that is only read. The server writes it, and the app shows that same HTML. */
export interface Article {
  title: string;
  description: string;
  html: string;
}

export const NAMED_OPENINGS = '/openings/named';

export const ARTICLE_ROUTES = ['/drills/:slug', NAMED_OPENINGS, `${NAMED_OPENINGS}/:slug`] as const;

/** Before an article's path, this gives the address of its `Article`, as JSON. */
export const ARTICLE_PREFIX = '/articles';
