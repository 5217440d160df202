// Draws web/public/preview-art.png in Chromium, from the app's own fonts, colours and pieces. The server puts each
// link's preview together from its parts, and so needs no graphics library. Run `npx tsx scripts/draw-preview-art.ts`.
import { PREVIEW } from '@chessdrills/content/board/picture';
import { BOARD_CORNER, SQUARE_PIXELS, TILE_GROUNDS, TILE_PIECES } from '@chessdrills/content/board/preview-art';
import { FRONT } from '@chessdrills/content/front';
import { chromium } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { offsetOf, writePng } from '../services/gateway/src/pages/png';
import { LAUNCH_OPTIONS } from '../test/support/browser/chromium';

const size = { width: PREVIEW.width, height: PREVIEW.height + TILE_GROUNDS.length * SQUARE_PIXELS };
const font = (name: string) =>
  readFileSync(`node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`, 'base64');
const tiles = TILE_GROUNDS.map((ground) => {
  const row = TILE_PIECES.map((piece) => `<piece class="${ground} ${piece?.color} ${piece?.role}"></piece>`);
  return `<div class="cg-wrap">${row.join('')}</div>`;
});

const art = `<style>
  ${readFileSync('packages/ui/src/styles/tokens.css', 'utf8')}
  ${readFileSync('node_modules/@lichess-org/chessground/assets/chessground.cburnett.css', 'utf8')}
  @font-face { font-family: Fraunces; font-weight: 100 900; src: url(data:font/woff2;base64,${font('fraunces')}) }
  body { margin: 0; background: var(--paper); color: var(--ink) }
  main { display: grid; grid-template-columns: ${BOARD_CORNER.x}px minmax(0, 1fr) ${BOARD_CORNER.x}px; place-items: center; height: ${PREVIEW.height}px }
  p { margin: 0; padding: 0 36px; font: 600 40px/1.15 Fraunces; letter-spacing: -0.02em; text-align: center }
  p:last-child { color: var(--brand); font-size: 36px }
  svg { display: block; width: 112px; margin: 0 auto 20px }
  .frame { width: ${8 * SQUARE_PIXELS + 12}px; aspect-ratio: 1; border-radius: 8px; background: var(--brand) }
  .cg-wrap { display: flex }
  piece { width: ${SQUARE_PIXELS}px; height: ${SQUARE_PIXELS}px; background-size: cover }
  .light { background-color: var(--light-square) }
  .dark { background-color: var(--dark-square) }
  .marked-light { background-color: color-mix(in srgb, var(--mark) 80%, var(--light-square)) }
  .marked-dark { background-color: color-mix(in srgb, var(--mark) 80%, var(--dark-square)) }
</style>
<main>
  <p>${readFileSync('packages/ui/public/favicon.svg', 'utf8')}Chess Drills</p>
  <div class="frame"></div>
  <p>${FRONT.heading.replace('. ', '.<br><br>')}</p>
</main>
${tiles.join('')}`;

const browser = await chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, '--disable-lcd-text'] });
const page = await browser.newPage({ viewport: size, colorScheme: 'light' });
await page.setContent(art);
await page.evaluate(() => document.fonts.ready);
const screenshot = (await page.screenshot()).toString('base64');
const pixels = await page.evaluate(async (png) => {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas?.drawImage(image, 0, 0);
  return canvas?.getImageData(0, 0, image.width, image.height).data.join() ?? '';
}, screenshot);
await browser.close();

const rgba = Buffer.from(pixels.split(',').map(Number));
const rows = Buffer.alloc(offsetOf(size, 0, size.height) - 1);
for (let pixel = 0; pixel < size.width * size.height; pixel++) {
  rgba.copy(rows, offsetOf(size, pixel % size.width, Math.floor(pixel / size.width)), 4 * pixel, 4 * pixel + 3);
}
writeFileSync('web/public/preview-art.png', await writePng({ ...size, rows }));
