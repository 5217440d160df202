import { explainSquare, LEVELS } from '@chessdrills/drills';
import { LESSONS } from '../course/lessons';
import { firstLessonPath, LEVEL_NAMES, PICTURED_IDEAS } from '../course/levels';
import { FRONT } from '../front';
import { PRACTICE_DOWNLOAD, PRACTICE_PAGE } from '../practice-addresses';
import { SAMPLES } from '../samples';
import { figure, tile, tileSection } from './diagram';
import { html } from './html';
import { reasons } from './lesson-pages';
import type { Page } from './page';
import { drillTiles, explained } from './tiles';

export function frontPage(): Page {
  const [{ fen, squares, game }] = SAMPLES;
  const levels = LEVELS.map((level) => {
    const words = { eyebrow: `Level ${level}`, name: LEVEL_NAMES[level].name, text: LEVEL_NAMES[level].adds };
    return tile(firstLessonPath(level), explained(LESSONS[PICTURED_IDEAS[level]].examples[0]), words);
  });
  const body = html`<div class="page roomy">
    <section class="card offer row apart">
      <div class="stack tight">
        <p class="figure">${FRONT.review.heading}</p>
        <p>${FRONT.review.text}</p>
      </div>
      <a class="button primary" href="/sign-up?next=/games">Review my games</a>
    </section>
    <div class="split">
      <div class="stack">
        <p class="eyebrow">${FRONT.eyebrow}</p>
        <h1>${FRONT.heading}</h1>
        <p class="lead soft">${FRONT.lead}</p>
        <div class="row">
          <a class="button primary" href="/sign-up">Start training</a>
          <a class="button" href="${PRACTICE_PAGE}">Try it now</a>
        </div>
        <p class="soft">Or play <a href="/daily">today’s daily challenge</a>: five questions, and no account needed.</p>
      </div>
      ${figure({ fen, marked: squares }, game)}
      <div class="card stack tight">
        ${squares.map(
          (square) =>
            html`<details>
              <summary>How many count on ${square}?</summary>
              ${reasons(explainSquare(fen, square))}
            </details>`,
        )}
      </div>
    </div>
    ${tileSection(FRONT.levels, levels)} ${tileSection(FRONT.drills, drillTiles('count'))}
    <section class="two-columns features" aria-label="How it works">
      ${FRONT.features.map(
        ({ heading, text, link }) =>
          html`<div class="stack tight">
            <h2>${heading}</h2>
            <p class="soft">${text} ${link && html`<a href="${link.path}">${link.label}</a>`}</p>
          </div>`,
      )}
    </section>
    <section class="card row apart">
      <div class="stack tight">
        <h2>${FRONT.practice.heading}</h2>
        <p class="soft">${FRONT.practice.text}</p>
      </div>
      <a class="button" download href="${PRACTICE_DOWNLOAD}">Download the app</a>
    </section>
  </div>`;
  return { body };
}
