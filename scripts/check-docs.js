// Checks that every relative link and anchor in the Markdown files resolves, and every repository path in backticks,
// and that the manual keeps within its length.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { sourceFiles } from './source-files.js';

/** Written like paths of the repository, but made by a build, a test run or the reader. */
const NOT_IN_REPOSITORY = /^(dist|\.cache|chessdrills-data|deploy\/my-site)\//;

/** For README.md and docs/ together, so that the manual stays short enough to read. */
const MOST_WORDS = 23_000;

const { files, changed } = sourceFiles();
const paths = [...files, ...changed];
const topFolders = new Set(paths.map((path) => path.split('/')[0]));

/** Fenced code is blanked, and the line numbers are kept. */
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, (code) => code.replace(/.+/g, ''));

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  const anchors = new Set();
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.+)/gm)) {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
    const slug = words.replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

function isBrokenLink(page, link) {
  if (/^[a-z]+:/.test(link)) return false;
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).has(anchor));
}

/** A path may be given by its end alone, as in `count/drill.ts`. `*` and `<name>` stand for any name. */
function isBrokenPath(text) {
  if (!/^[\w.][\w./*<>-]*$/.test(text) || NOT_IN_REPOSITORY.test(text)) return false;
  const isFromTop = text.includes('/') && topFolders.has(text.split('/')[0]);
  if (!isFromTop && !/\w\.(ts|proto|md|yml)$/.test(text)) return false;
  const pattern = text.replace(/\/$/, '').replaceAll('.', '\\.');
  const wanted = new RegExp(`(^|/)${pattern.replace(/<\w+>|\*/g, '[^/]*')}(/|$)`);
  return !paths.some((path) => wanted.test(path));
}

const pages = paths.filter((path) => path.endsWith('.md'));

for (const page of pages) {
  for (const [index, line] of proseOf(page).split('\n').entries()) {
    const found = (pattern) => [...line.matchAll(pattern)].map(([, text]) => text);
    const links = found(/\]\(([^)\s]+)\)/g).filter((link) => isBrokenLink(page, link));
    for (const text of [...links, ...found(/`([^`]+)`/g).filter(isBrokenPath)]) {
      console.error(`${page}:${index + 1}: ${text} does not exist`);
      process.exitCode = 1;
    }
  }
}

/** As `wc -w` counts them, with code and the bars of tables. */
const wordsIn = (page) => readFileSync(page, 'utf8').match(/\S+/g)?.length ?? 0;

const manual = new Set(pages.filter((page) => page === 'README.md' || page.startsWith('docs/')));
const words = [...manual].reduce((sum, page) => sum + wordsIn(page), 0);
if (words > MOST_WORDS) {
  console.error(`README.md and docs/ have ${words} words, and may have at most ${MOST_WORDS}`);
  process.exitCode = 1;
}
