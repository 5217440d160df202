import type { PieceReason } from '@chessdrills/contracts/http';
import { arrowShapes } from '../board/arrow-shapes';
import type { Picture } from '../board/picture';
import { piecesIn } from '../board/pieces';
import { pointOf } from '../board/point';
import { positionText } from '../board/position-text';
import { html, type Html } from './html';

export interface Diagram extends Picture {
  arrows?: { square: string; pieces: readonly PieceReason[] };
}

const EDGE = [0, 1, 2, 3, 4, 5, 6, 7];

/** Classes place the pieces, as the content security policy allows no `style` attribute. */
function layers({ fen, marked = [], orientation = 'white', arrows }: Diagram, coordinates?: Html[]): Html {
  const shapes = arrows ? arrowShapes(arrows.square, arrows.pieces, orientation) : [];
  const marks = marked.map((square) => pointOf(square, orientation));
  return html`<svg viewBox="0 0 8 8">
      ${marks.map(({ x, y }) => html`<rect x="${x}" y="${y}" width="1" height="1" />`)}
      ${coordinates && html`<g transform="scale(0.1)">${coordinates}</g>`}
      ${shapes.map(({ piece, transform, path }) => html`<path class="${piece.counts ? piece.color : 'barred'}" transform="${transform}" d="${path}" />`)}
    </svg>
    ${piecesIn(fen).map(({ color, role, square }) => {
      const { x, y } = pointOf(square, orientation);
      return html`<piece class="${color} ${role} x${x} y${y}"></piece>`;
    })}
    <svg class="over" viewBox="0 0 8 8">
      ${shapes.map(({ piece, transform, head }) => head !== '' && html`<path class="${piece.color}" transform="${transform}" d="${head}" />`)}
    </svg>`;
}

/** A board that needs no script. */
export function diagram(shown: Diagram): Html {
  const fromLeft = (at: number) => (shown.orientation === 'black' ? 7 - at : at);
  const coordinates = EDGE.map(
    (at) =>
      html`<text class="${at % 2 ? '' : 'on-dark'}" x="${10 * at + 8.8}" y="79.3">${'abcdefgh'[fromLeft(at)]}</text>
        <text class="${at % 2 ? 'on-dark' : ''}" x="1.2" y="${10 * at + 2.2}">${8 - fromLeft(at)}</text>`,
  );
  return html`<div class="diagram cg-wrap" role="img" aria-label="${positionText(shown.fen)}">
    ${layers(shown, coordinates)}
  </div>`;
}

export function figure(shown: Diagram, caption: string): Html {
  return html`<figure>
    ${diagram(shown)}
    <figcaption class="small soft">${caption}</figcaption>
  </figure>`;
}

/** A link with a small board beside its words. */
export function tile(
  path: string,
  shown: Diagram,
  { eyebrow, name, text }: { eyebrow?: string; name: string; text: string },
): Html {
  return html`<a class="card tile" href="${path}">
    <div class="diagram cg-wrap" aria-hidden="true">${layers(shown)}</div>
    <div>
      ${eyebrow && html`<p class="eyebrow">${eyebrow}</p>`}
      <h3>${name}</h3>
      <p class="small soft">${text}</p>
    </div>
  </a>`;
}

export function tileSection(heading: string, tiles: Html[], text?: string): Html {
  return html`<section class="stack">
    <div class="stack tight">
      <h2>${heading}</h2>
      ${text && html`<p class="soft">${text}</p>`}
    </div>
    <div class="two-columns">${tiles}</div>
  </section>`;
}
