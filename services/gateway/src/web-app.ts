import { ARTICLE_PREFIX, type Article } from '@chessdrills/content/article';
import { notFoundPage } from '@chessdrills/content/html/plain-pages';
import { matchRoute } from '@chessdrills/content/routes';
import { SitePages } from '@chessdrills/content/site-pages';
import { packagePath, Refusal, type ProcessContext } from '@chessdrills/runtime';
import compress from '@fastify/compress';
import files from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { extname } from 'node:path';
import { applyPolicy, builtFile, sendDocument, splitAddress } from './pages/documents';
import { servePreviews } from './pages/previews';
import { guideSearchEngines } from './pages/search-engines';
import { pageSources } from './pages/sources';

declare module 'fastify' {
  interface FastifyInstance {
    /** Given by whoever opens the port. It is never taken from a request. */
    siteUrl: () => string;
    /** The built web app's folder. */
    webRoot: string;
  }
}

const PRACTICE = packagePath('dist', 'practice');
const PRACTICE_FILE = 'chessdrills-practice.html';
const SOURCE = packagePath('dist', 'source');
const SOURCE_FILE = 'source.tar.gz';
/** The build puts a hash of the content in these names. */
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;
/** The engine's folder is named for its version. */
const ENGINE_FILE = /^stockfish-[\d.]+\/[\w-]+\.(js|wasm)$/;
/** The package has one copy of the engine's binary, which is the server's. */
const ENGINE_BINARY = ['stockfish.wasm', packagePath('dist', 'cli')] as const;
/** Only the engine's worker may compile WebAssembly, and all that it fetches is its own `.wasm` file. */
const ENGINE_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/** One of a built app's files. */
function sendFile(reply: FastifyReply, root: string, path: string) {
  const isEngine = ENGINE_FILE.test(path);
  // A script is sent with the policy too, as a worker goes by its own.
  if (isEngine) void reply.header('content-security-policy', ENGINE_POLICY);
  else applyPolicy(reply);
  // A search result shows the site's icon.
  if (/\.(svg|png)$/.test(path)) void reply.removeHeader('x-robots-tag');
  const [name, folder] = isEngine && path.endsWith('.wasm') ? ENGINE_BINARY : [path, root];
  return reply.sendFile(name, folder, isEngine || HASHED_NAME.test(path) ? { immutable: true, maxAge: '1y' } : {});
}

const isFile = (path: string) => !['', '.html'].includes(extname(path));

/** A person gets the app's page for it, and a program gets a problem document. */
export function notFound({ method, url, headers }: FastifyRequest, reply: FastifyReply) {
  if (method === 'GET' && !url.startsWith('/api/') && headers.accept?.includes('text/html')) {
    return sendDocument(reply.header('x-robots-tag', 'noindex, nofollow'), reply.server.webRoot, notFoundPage());
  }
  throw new Refusal('NOT_FOUND', 'NOT_FOUND', 'There is nothing at this address.');
}

/** Serves the web app, the practice app both in place and as a download, and their source. */
export async function webApp(app: FastifyInstance, { context }: { context: ProcessContext }): Promise<void> {
  type Wildcard = { Params: { '*': string } };
  const { clients, rates } = context;
  const pages = new SitePages(pageSources(clients));
  // A page may call the services. A file does not, and a class behind one address loads many.
  const countPage = ({ ip }: FastifyRequest) => rates.spend('pages', ip);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(files, { root: app.webRoot, serve: false, dotfiles: 'ignore' });
  guideSearchEngines(app, pages, rates);
  servePreviews(app, app.webRoot);

  app.get(`/download/${PRACTICE_FILE}`, async (_request, reply) => {
    const page = String(await builtFile(PRACTICE, PRACTICE_FILE));
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'content-disposition': `attachment; filename="${PRACTICE_FILE}"`, 'cache-control': 'no-cache' })
      .send(page.replace('SITE_ADDRESS', () => new URL(app.siteUrl()).origin));
  });

  app.get(`/download/${SOURCE_FILE}`, (_request, reply) =>
    reply
      .header('content-disposition', `attachment; filename="chessdrills-${SOURCE_FILE}"`)
      .sendFile(SOURCE_FILE, SOURCE),
  );

  // Its files are named relative to its page, which must therefore be exactly here.
  app.get('/practice', (_request, reply) => reply.redirect('/practice/'));
  app.get<Wildcard>('/practice/*', ({ params: { '*': path } }, reply) => {
    if (isFile(path)) return sendFile(reply, PRACTICE, path);
    if (path === '') return sendDocument(reply.removeHeader('x-robots-tag'), PRACTICE);
    if (path === 'index.html') return sendDocument(reply, PRACTICE);
    return extname(path) ? reply.callNotFound() : reply.redirect('/practice/');
  });

  app.get(`${ARTICLE_PREFIX}/*`, { onRequest: countPage }, async ({ url }, reply) => {
    const {
      isArticle,
      title = '',
      description = '',
      body,
    } = await pages.at(splitAddress(url).path.slice(ARTICLE_PREFIX.length));
    if (!isArticle || !body) return reply.callNotFound();
    return { title, description, html: body.markup } satisfies Article;
  });

  app.get<Wildcard>('/*', async (request, reply) => {
    const file = request.params['*'];
    if (file.startsWith('api/')) return reply.callNotFound();
    const { path, query } = splitAddress(request.url);
    // A member's name can look like a file's, as "J.Polgar" does.
    if (isFile(file) && !matchRoute(path)) return sendFile(reply, app.webRoot, file);
    await countPage(request);
    return sendDocument(reply, app.webRoot, await pages.at(path, query));
  });
}
