import type { FastifyInstance } from 'fastify';

/** The pages that need no account. */
const SITEMAP = ['/', '/daily', '/lessons', '/board', '/rankings', '/practice/', '/developers', '/about'];
/** Whoever knows one of these addresses can use it. */
const SECRET_PAGE = /^\/(sets\/|unsubscribe)/;

/** robots.txt does not bar the secret pages: an engine that cannot read `noindex` may still list a bare address. */
export function guideSearchEngines(app: FastifyInstance): void {
  app.addHook('onRequest', ({ url }, reply, done) => {
    if (SECRET_PAGE.test(url)) void reply.header('x-robots-tag', 'noindex, nofollow');
    done();
  });

  app.get('/robots.txt', () => `User-agent: *\nDisallow: /console\nSitemap: ${app.siteUrl()}/sitemap.xml\n`);

  app.get('/sitemap.xml', (_request, reply) => {
    const urls = SITEMAP.map((path) => `  <url><loc>${app.siteUrl()}${path}</loc></url>\n`).join('');
    void reply.type('application/xml; charset=utf-8');
    return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls}</urlset>\n`;
  });
}
