import { landingSquare, playLine, SIDES } from '@chessdrills/chess';
import { Chess, makeSquare } from 'chessops';
import { makeFen } from 'chessops/fen';
import { NAMED_OPENINGS } from '../article';
import { DRILL_LABELS } from '../drill-labels';
import { movesText, type Opening, type OpeningIndex } from '../opening-index';
import { figure, tile, tileSection } from './diagram';
import { html, type Html } from './html';
import type { Page } from './page';

const MOST_PLAYED = 8;

const counted = (count: number, noun: string) => `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
const byGames = (one: Opening, other: Opening) => other.games - one.games;
const byTitle = (one: Opening, other: Opening) => one.title.localeCompare(other.title, 'en');

function positionAfter({ moves }: Opening) {
  const last = playLine(Chess.default(), moves).at(-1);
  const position = last?.after ?? Chess.default();
  const marked = last ? [last.move.from, landingSquare(last.before, last.move)].map(makeSquare) : [];
  return { fen: makeFen(position.toSetup()), marked, turn: position.turn };
}

/** `from` is the first ply to show. */
function lineList(heading: string, lines: Opening[], from = 0): Html | false {
  const rows = lines.map(
    ({ path, eco, title, moves, games }) =>
      html`<li>
        <span class="tag">${eco}</span>
        <div>
          <a href="${path}">${title}</a>
          <p class="small soft">${movesText(moves, from)} · ${counted(games, 'game')}</p>
        </div>
      </li>`,
  );
  return (
    rows.length > 0 &&
    html`<section class="stack">
      <h2>${heading}</h2>
      <ul class="card lines">
        ${rows}
      </ul>
    </section>`
  );
}

export function openingPage(index: OpeningIndex, opening: Opening): Page {
  const { title, name, eco, moves, games, path, family, parent } = opening;
  const { turn, ...picture } = positionAfter(opening);
  const [main = opening, ...variations] = index.families.get(family) ?? [];
  const earlier: Opening[] = [];
  for (let line = parent; line; line = line.parent) earlier.unshift(line);
  const childrenOf = (line?: Opening) => index.all.filter((each) => each.parent === line).sort(byGames);
  const continuations = childrenOf(opening);
  const alternatives = parent ? childrenOf(parent).filter((each) => each !== opening) : [];
  const played = `Played in ${counted(games, 'master game')}.`;

  const body = html`<div class="page roomy">
    <div class="split">
      <div class="stack">
        <p class="eyebrow">
          <a href="${NAMED_OPENINGS}">Named openings</a
          >${main !== opening && html` · <a href="${main.path}">${family}</a>`}
        </p>
        <h1 class="long">${title}</h1>
        <p class="lead"><strong>${movesText(moves)}</strong></p>
        <p class="soft">ECO ${eco}. ${played}</p>
      </div>
      ${figure(picture, `After ${movesText(moves, moves.length - 1)}. ${SIDES[turn]} to move.`)}
      <section class="card stack">
        <h2>Learn this line</h2>
        <p class="soft">Play it as White or Black. Each move comes back just before you would forget it.</p>
        <div class="row">
          <a class="button primary" rel="nofollow" href="/openings?search=${encodeURIComponent(moves.join(' '))}"
            >Study it</a
          >
          <a class="button" rel="nofollow" href="/board?fen=${encodeURIComponent(picture.fen)}">Explore on the board</a>
        </div>
      </section>
    </div>
    ${lineList('How it goes on', continuations, moves.length)} ${lineList('How it is reached', earlier)}
    ${lineList('What else is played', alternatives.slice(0, MOST_PLAYED), parent?.moves.length)}
    ${main === opening && lineList(`Every other line of the ${family}`, variations.filter((line) => line.parent !== opening).sort(byTitle))}
  </div>`;
  const description = `${name} (ECO ${eco}): ${movesText(moves)}. ${played} See the position, and drill the line.`;
  return { title, description, canonical: path, picture, body, isArticle: true };
}

export function openingsPage(index: OpeningIndex): Page {
  const families = [...index.families.values()].flatMap((lines) =>
    lines[0] ? { main: lines[0], size: lines.length } : [],
  );
  const largest = families.toSorted((one, other) => other.size - one.size).slice(0, MOST_PLAYED);
  const tiles = largest.map(({ main, size }) =>
    tile(main.path, positionAfter(main), {
      eyebrow: counted(size, 'line'),
      name: main.family,
      text: movesText(main.moves),
    }),
  );
  const description = `${counted(index.all.length, 'named line')} of ${counted(families.length, 'chess opening')}, each with its moves, its position and how often masters played it.`;
  const body = html`<div class="page roomy">
    <div class="stack tight">
      <h1>Named openings</h1>
      <p class="lead soft">${description} You can <a href="${DRILL_LABELS.opening.guide}">drill any of them</a>.</p>
    </div>
    ${tileSection('With the most lines', tiles)}
    <section class="stack">
      <h2>From A to Z</h2>
      <ul class="card lines short">
        ${families
          .sort((one, other) => byTitle(one.main, other.main))
          .map(
            ({ main, size }) =>
              html`<li>
                <span class="tag">${main.eco}</span>
                <div>
                  <a href="${main.path}">${main.family}</a>
                  <p class="small soft">${counted(size, 'line')}</p>
                </div>
              </li>`,
          )}
      </ul>
    </section>
  </div>`;
  return {
    title: 'Named openings',
    description,
    canonical: NAMED_OPENINGS,
    picture: DRILL_LABELS.opening.tile,
    body,
    isArticle: true,
  };
}
