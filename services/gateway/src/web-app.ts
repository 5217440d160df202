import { packagePath, Refusal } from '@chessdrills/runtime';
import compress from '@fastify/compress';
import files from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

declare module 'fastify' {
  interface FastifyInstance {
    /** Given by whoever opens the port. It is never taken from a request. */
    siteUrl: () => string;
  }
}

const WEB = packagePath('dist', 'web');
const PRACTICE = packagePath('dist', 'practice');
const PRACTICE_FILE = 'chessdrills-practice.html';
const SOURCE = packagePath('dist', 'source');
const SOURCE_FILE = 'source.tar.gz';
/** The build puts a hash of the content in these names. */
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;
/** The engine's folder is named for its version. */
const ENGINE_FILE = /^stockfish-[\d.]+\/[\w-]+\.(js|wasm)$/;
/** Only the engine's worker may compile WebAssembly, and all that it fetches is its own `.wasm` file. */
const ENGINE_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'self'",
    "script-src 'self'",
    // Angular adds each component's styles as an element, marked with the nonce.
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function builtPage(root: string, name: string): Promise<string> {
  return readFile(join(root, name), 'utf8').catch(() => {
    throw new Refusal('UNAVAILABLE', 'APP_NOT_BUILT', 'The web app is not built. Run `npm run build`.');
  });
}

/** One of a built app's files or, for any path that the app routes itself, its page. */
async function serve(reply: FastifyReply, root: string, path: string) {
  const nonce = randomBytes(16).toString('base64');
  const isEngine = ENGINE_FILE.test(path);
  // A script is sent with the policy too, as a worker goes by its own.
  void reply.header('content-security-policy', isEngine ? ENGINE_POLICY : contentSecurityPolicy(nonce));
  if (extname(path) && extname(path) !== '.html') {
    return reply.sendFile(path, root, isEngine || HASHED_NAME.test(path) ? { immutable: true, maxAge: '1y' } : {});
  }
  if (extname(path) && path !== 'index.html') return reply.callNotFound();
  const page = await builtPage(root, 'index.html');
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(page.replaceAll('CSP_NONCE', nonce));
}

/** Serves the web app, the practice app both in place and as a download, and their source. */
export async function webApp(app: FastifyInstance): Promise<void> {
  type Wildcard = { Params: { '*': string } };
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(files, { root: WEB, serve: false, dotfiles: 'ignore' });

  app.get(`/download/${PRACTICE_FILE}`, async (_request, reply) => {
    const page = await builtPage(PRACTICE, PRACTICE_FILE);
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
  app.get<Wildcard>('/practice/*', ({ params: { '*': path } }, reply) =>
    path && !extname(path) ? reply.redirect('/practice/') : serve(reply, PRACTICE, path),
  );

  // A name can look like a file's, as "J.Polgar" does.
  app.get('/members/*', (_request, reply) => serve(reply, WEB, ''));

  app.get<Wildcard>('/*', ({ params: { '*': path } }, reply) =>
    path.startsWith('api/') ? reply.callNotFound() : serve(reply, WEB, path),
  );
}
