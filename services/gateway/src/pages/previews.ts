import { PREVIEW, previewAddress, readPreviewQuery, type Picture } from '@chessdrills/content/board/picture';
import { SQUARE_PIXELS, tilesOf } from '@chessdrills/content/board/preview-art';
import { invalid, rateLimiter } from '@chessdrills/runtime';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { builtFile, splitAddress } from './documents';
import { offsetOf, readPng, writePng, type Bitmap } from './png';

/** About 100 pictures. */
const CACHE_BYTES = 6_000_000;
/** Anyone can ask for any position, so new pictures are limited: for a network address, and for everyone together. */
const EACH_A_MINUTE = 60;
const ALL_A_MINUTE = 600;

function draw(art: Bitmap, picture: Picture): Promise<Buffer> {
  const { width, height } = PREVIEW;
  const rows = Buffer.from(art.rows.subarray(0, offsetOf(art, 0, height) - 1));
  for (const { from, to } of tilesOf(picture)) {
    for (let line = 0; line < SQUARE_PIXELS; line++) {
      const start = offsetOf(art, from.x, from.y + line);
      art.rows.copy(rows, offsetOf(art, to.x, to.y + line), start, start + 3 * SQUARE_PIXELS);
    }
  }
  return writePng({ width, height, rows });
}

/** Serves the pictures that chat apps show beside a link. `root` is the built app's folder. */
export function servePreviews(app: FastifyInstance, root: string): void {
  const drawn = new LRUCache<string, Buffer>({ maxSize: CACHE_BYTES, sizeCalculation: ({ length }) => length });
  const limit = (most: number) =>
    rateLimiter(most, 'a minute', 'TOO_MANY_PICTURES', 'Too many new pictures were asked for.');
  const [countVisitor, countAll] = [limit(EACH_A_MINUTE), limit(ALL_A_MINUTE)];
  /** They are drawn one at a time, as each takes 2 MB and one of Node's four worker threads. */
  let last: Promise<unknown> = Promise.resolve();
  let art: Bitmap | undefined;

  app.get(PREVIEW.path, async ({ url, ip }, reply) => {
    const picture = readPreviewQuery(splitAddress(url).query);
    if (!picture)
      throw invalid('INVALID_REQUEST', 'A preview takes the first field of a FEN as `board`, and squares as `marked`.');
    const key = previewAddress(picture);
    let png = drawn.get(key);
    if (!png) {
      await countVisitor(ip);
      await countAll('');
      const drawing = last.then(async () => draw((art ??= readPng(await builtFile(root, 'preview-art.png'))), picture));
      last = drawing.catch(() => undefined);
      png = await drawing;
      drawn.set(key, png);
    }
    return reply
      .type('image/png')
      .removeHeader('x-robots-tag')
      .headers({ 'cache-control': 'public, max-age=2592000', 'cross-origin-resource-policy': 'cross-origin' })
      .send(png);
  });
}
