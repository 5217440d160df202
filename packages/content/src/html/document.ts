import { NAMED_OPENINGS } from '../article';
import { PREVIEW, previewAddress } from '../board/picture';
import { positionText } from '../board/position-text';
import { SAMPLES } from '../samples';
import { fullTitle, SITE_DESCRIPTION, SITE_NAME } from '../site-words';
import { html, type Html } from './html';
import type { Page } from './page';

const USUAL_PICTURE = { fen: SAMPLES[0].fen, marked: SAMPLES[0].squares };

function head(page: Page, site: string): Html {
  const { title, description = SITE_DESCRIPTION, canonical, shared = canonical, picture = USUAL_PICTURE } = page;
  const openGraph = {
    site_name: SITE_NAME,
    type: 'website',
    title: title ?? SITE_NAME,
    description,
    url: shared && site + shared,
    image: site + previewAddress(picture),
    'image:type': 'image/png',
    'image:width': PREVIEW.width,
    'image:height': PREVIEW.height,
    'image:alt': `A chess position. ${positionText(picture.fen)}`,
  };
  return html`<title>${fullTitle(title)}</title>
    <meta name="description" content="${description}" />
    ${canonical ? html`<link rel="canonical" href="${site + canonical}" />` : html`<meta name="robots" content="noindex" />`}
    <meta name="site-url" content="${site}" />
    ${Object.entries(openGraph).map(([name, value]) => value && html`<meta property="og:${name}" content="${value}" />`)}
    <meta name="twitter:card" content="summary_large_image" />`;
}

/** The app removes this once it has a page of its own to show. */
function standIn({ body, isArticle }: Page): Html {
  return html`<div id="stand-in" class="written ${isArticle ? '' : 'late'}">
    <header>
      <a class="name" href="/"><img src="favicon.svg" alt="" width="32" height="32" />${SITE_NAME}</a>
      <nav aria-label="Main">
        <a href="/daily">Daily challenge</a>
        <a href="/lessons">Lessons</a>
        <a href="${NAMED_OPENINGS}">Openings</a>
      </nav>
    </header>
    <main>${body}</main>
    <footer class="small soft">
      <noscript><p>You can read this site without JavaScript, but playing needs it.</p></noscript>
      <p>
        Pieces by Colin M. L. Burnett. ${SITE_NAME} is free software.
        <a href="/download/source.tar.gz">Source code</a> · <a href="/board">Board</a> ·
        <a href="/rankings/normal">Rankings</a> · <a href="/about">About</a> ·
        <a href="/developers">Developers</a>
      </p>
    </footer>
  </div>`;
}

/** Writes a page into the app's index.html. `site` is the public address, with no slash at its end. */
export function writeDocument(template: string, page: Page, site: string): string {
  // Functions, as a `$` in a replacement string has a meaning.
  const withBody = page.body ? template.replace(/<noscript>.*?<\/noscript>/s, () => standIn(page).markup) : template;
  return withBody.replace(/<title>.*?<\/title>/s, () => head(page, site).markup);
}
