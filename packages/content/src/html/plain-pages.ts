import { readFen, SIDES } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import { NOT_FOUND } from '../site-words';
import { figure } from './diagram';
import { html, type Html } from './html';
import type { Page } from './page';

/** Stands for a page that only the app can show. */
export function notice(heading: string, text: string, picture?: Html): Html {
  return html`<div class="page narrow">
    <h1><bdi>${heading}</bdi></h1>
    <p class="lead soft">${text}</p>
    ${picture}
    <p>The rest of this page needs JavaScript.</p>
  </div>`;
}

export const notFoundPage = (): Page => ({
  title: NOT_FOUND.title,
  body: html`<div class="page narrow">
    <h1>${NOT_FOUND.heading}</h1>
    <p class="soft">${NOT_FOUND.text}</p>
    <p><a class="button primary" href="/">${NOT_FOUND.action}</a></p>
  </div>`,
  isMissing: true,
});

/** A link to the board. Only a position that was read and written again reaches the page, and never the link's text. */
export function linkedPosition(query: URLSearchParams): Page | undefined {
  const reading = readFen(query.get('fen') ?? '');
  if ('error' in reading) return undefined;
  const fen = makeFen(reading.position.toSetup());
  const orientation = query.get('side') === 'black' ? 'black' : 'white';
  const description = `${SIDES[reading.position.turn]} to move. See who attacks and defends each square, and play on from here.`;
  return {
    description,
    picture: { fen, orientation },
    shared: `/board?fen=${encodeURIComponent(fen)}${orientation === 'black' ? '&side=black' : ''}`,
    body: notice('Board', description, figure({ fen, orientation }, fen)),
  };
}
