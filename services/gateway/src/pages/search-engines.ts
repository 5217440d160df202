import { html } from '@chessdrills/content/html/html';
import type { SitePages } from '@chessdrills/content/site-pages';
import type { Rates } from '@chessdrills/runtime';
import type { FastifyInstance } from 'fastify';

/** Nothing is listed unless its route removes this header, so a new private page or API route needs no thought. */
export function hideFromSearchEngines(app: FastifyInstance): void {
  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('x-robots-tag', 'noindex, nofollow');
    done();
  });
}

/** robots.txt does not bar the secret pages: an engine that cannot read `noindex` may still list a bare address. */
export function guideSearchEngines(app: FastifyInstance, pages: SitePages, rates: Rates): void {
  app.get(
    '/robots.txt',
    () => `User-agent: *\nDisallow: /console\nDisallow: /download/\nSitemap: ${app.siteUrl()}/sitemap.xml\n`,
  );

  app.get('/sitemap.xml', async ({ ip }, reply) => {
    await rates.spend('sitemaps', ip);
    const urls = (await pages.publicPaths()).map((path) => html`<url><loc>${app.siteUrl() + path}</loc></url>`.markup);
    void reply.type('application/xml; charset=utf-8').removeHeader('x-robots-tag');
    return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('\n')}\n</urlset>\n`;
  });
}
