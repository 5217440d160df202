import type { DrillName } from '@chessdrills/drills';
import { DRILL_LABELS } from '../drill-labels';
import { dayText, FIRST_POSITION, NAMES_IN_A_SET, NO_SUCH_SET, SET_RULES } from '../set-words';
import { figure } from './diagram';
import { html } from './html';
import type { Page } from './page';
import { notice } from './plain-pages';

/** All that these pages are told of a set. Its maker, its players and its questions stay out of a preview. */
export interface SetOutline {
  title: string;
  day?: string;
  drills: DrillName[];
  /** Only a daily challenge has one. */
  firstFen?: string;
}

const questions = ({ drills }: SetOutline) => `${drills.length} ${drills.length === 1 ? 'question' : 'questions'}`;

export function dailyPage(set: SetOutline): Page {
  const picture = set.firstFen ? { fen: set.firstFen } : undefined;
  const body = html`<div class="page narrow">
    <div class="stack tight">
      <p class="eyebrow">${set.day && dayText(set.day)}</p>
      <h1>Daily challenge</h1>
    </div>
    <div class="card stack">
      <h2>${questions(set)}</h2>
      <ul class="row">
        ${[...new Set(set.drills)].map((drill) => html`<li><a href="${DRILL_LABELS[drill].guide}">${NAMES_IN_A_SET[drill]}</a></li>`)}
      </ul>
      <ul class="bullets">
        ${Object.values(SET_RULES).map((rule) => html`<li>${rule}</li>`)}
      </ul>
      <p class="small soft">You need no account, but playing needs JavaScript.</p>
    </div>
    ${picture && figure(picture, FIRST_POSITION)}
  </div>`;
  return { body, picture };
}

export function setPage(set: SetOutline): Page {
  const names = [...new Set(set.drills)].map((drill) => NAMES_IN_A_SET[drill]).join(' · ');
  const description = `A chess set of ${questions(set)}${names && `: ${names}`}`;
  return { title: set.title, description, body: notice(set.title, description) };
}

export const missingSetPage = (): Page => ({
  title: NO_SUCH_SET.heading,
  body: html`<div class="page narrow">
    <h1>${NO_SUCH_SET.heading}</h1>
    <p>${NO_SUCH_SET.text}</p>
    <p><a class="button" href="/daily">Play the daily challenge</a></p>
  </div>`,
  isMissing: true,
});
