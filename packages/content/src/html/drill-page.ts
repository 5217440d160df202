import type { DrillName } from '@chessdrills/drills';
import { NAMED_OPENINGS } from '../article';
import { DRILL_GUIDES } from '../drill-guides';
import { DRILL_LABELS } from '../drill-labels';
import { PRACTICE_PAGE } from '../practice-addresses';
import { figure, tileSection } from './diagram';
import { html } from './html';
import type { Page } from './page';
import { drillTiles, lessonTiles } from './tiles';

export function drillPage(drill: DrillName): Page {
  const { name, path, guide, tile } = DRILL_LABELS[drill];
  const { description, why, steps, caption } = DRILL_GUIDES[drill];
  const lessons = lessonTiles(drill);
  const body = html`<div class="page roomy">
    <div class="split">
      <div class="stack">
        <p class="eyebrow">Drill</p>
        <h1>${name}</h1>
        <p class="lead soft">${why}</p>
        <div class="row">
          <a class="button primary" href="${path}">Play this drill</a>
          <a class="button" href="${PRACTICE_PAGE}#${path}">Try it now</a>
        </div>
        ${drill === 'opening' && html`<p><a href="${NAMED_OPENINGS}">Browse the named openings</a></p>`}
      </div>
      ${figure(tile, caption)}
      <section class="card stack">
        <h2>How it works</h2>
        <ul class="bullets">
          ${steps.map((step) => html`<li>${step}</li>`)}
        </ul>
      </section>
    </div>
    ${lessons.length > 0 && tileSection('Lessons', lessons)} ${tileSection('The other drills', drillTiles(drill))}
  </div>`;
  return { title: `${name} – a chess drill`, description, canonical: guide, picture: tile, body, isArticle: true };
}
