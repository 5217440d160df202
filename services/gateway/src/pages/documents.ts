import { writeDocument } from '@chessdrills/content/html/document';
import type { Page } from '@chessdrills/content/html/page';
import { Refusal } from '@chessdrills/runtime';
import type { FastifyReply } from 'fastify';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export function builtFile(root: string, name: string): Promise<Buffer> {
  return readFile(join(root, name)).catch(() => {
    throw new Refusal('UNAVAILABLE', 'APP_NOT_BUILT', 'The web app is not built. Run `npm run build`.');
  });
}

export function splitAddress(url: string): { path: string; query: URLSearchParams } {
  const [path = ''] = url.split(/[?#]/, 1);
  return { path, query: new URLSearchParams(url.slice(path.length)) };
}

/** Gives a reply the apps' content security policy, and returns its nonce. */
export function applyPolicy(reply: FastifyReply): string {
  const nonce = randomBytes(16).toString('base64');
  const policy = [
    "default-src 'self'",
    "script-src 'self'",
    // Angular adds each component's styles as an element, marked with the nonce.
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  void reply.header('content-security-policy', policy.join('; '));
  return nonce;
}

/** Sends a built app's index.html, with the page written into it if one is given. */
export async function sendDocument(reply: FastifyReply, root: string, page?: Page) {
  if (page?.canonical) void reply.removeHeader('x-robots-tag');
  // The nonce goes in first, so that no text of a page can ask for it.
  const template = String(await builtFile(root, 'index.html')).replaceAll('CSP_NONCE', applyPolicy(reply));
  return reply
    .status(page?.isMissing ? 404 : 200)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .send(page ? writeDocument(template, page, reply.server.siteUrl()) : template);
}
