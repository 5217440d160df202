import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// The site and the practice app run on Safari 16.4, as Angular does. The build adds prefixes and unnests CSS, and the
// compiler refuses built-ins after ES2023. These get past both, and break a page where they are missing.
const TOO_NEW = {
  'light-dark()': /light-dark\(/,
  'relative colours': /\b(rgb|hsl|hwb|(ok)?l(ab|ch)|color)\(\s*from\b/,
  '@scope and @starting-style': /@(scope|starting-style)\b/,
  'anchor positioning': /\b(anchor-name|position-anchor|position-area)\s*:/,
  'field-sizing': /\bfield-sizing\s*:/,
  ':user-invalid and :state()': /:(user-(in)?valid\b|state\()/,
  'a variable in ::backdrop': /::backdrop\s*\{[^}]*var\(/,
  popovers: /\spopover(target)?[\s=>]|\.(show|hide|toggle)Popover\(/,
  '<search>': /<search[\s>]/,
  'URL.parse and URL.canParse': /\bURL\.(parse|canParse)\(/,
  'AbortSignal.any': /\bAbortSignal\.any\(/,
  'Blob.bytes and Response.bytes': /\.bytes\(\)/,
  'iterating a stream': /for await \([^)]* of [^)]*(\.stream\(\)|\.body\)|\.readable\))/,
  checkVisibility: /\.checkVisibility\(/,
  requestIdleCallback: /\brequestIdleCallback\(/,
  startViewTransition: /\.startViewTransition\(/,
};

const FOLDERS = ['web/src', 'console', 'practice/src', 'packages/ui/src', 'packages/chess/src', 'packages/drills/src'];
const sources = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.(ts|css|html)$/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') })),
);

test('the pages use nothing that Safari 16.4 lacks', () => {
  expect(sources.map(({ path }) => path)).toContain(join('packages/ui/src/styles/tokens.css'));
  const found = Object.entries(TOO_NEW).flatMap(([feature, pattern]) =>
    sources.filter(({ text }) => pattern.test(text)).map(({ path }) => `${path}: ${feature}`),
  );
  expect(found).toEqual([]);
});
