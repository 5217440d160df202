import type { Game } from './game';

const MOST = 4;
const NAMES = ['White', 'Black', 'ChapterName', 'StudyName', 'Event', 'Site'];
/** ChessBase's signs are private characters, which say nothing to a reader. */
const BEYOND_ASCII = /[^\0-\x7f\p{Co}]/u;
/** Up to 60 characters, from the first word that goes beyond ASCII. */
const PHRASE = /[!-~]{0,20}[^\0-\x7f\p{Co}](?:.{0,39}(?= |$)|.{0,39})/u;

/** Adds a game's names and phrases that depend on the encoding, from which a person can tell whether it was right. */
export function sampleText(sample: Set<string>, game: Game): void {
  const add = (text = '') => {
    const phrase = sample.size < MOST && BEYOND_ASCII.test(text) && (text.length <= 60 ? text : PHRASE.exec(text)?.[0]);
    if (phrase) sample.add(phrase);
  };
  for (const name of NAMES) add(game.tags.get(name));
  if (sample.size >= MOST) return;
  game.comments.forEach(add);
  for (const waiting = [...game.tree.children]; waiting.length > 0 && sample.size < MOST;) {
    const node = waiting.pop();
    node?.data.comments?.forEach(add);
    for (const child of node?.children ?? []) waiting.push(child);
  }
}
