export { cardKey, cardsIn, type Book, type Study } from './book';
export { chooseQuestion, type Choice } from './choose';
export { chapterOf, comments, type Comments } from './comments';
export { progressOf, type Card, type Cards, type OpeningProgress } from './deck';
export { DONT_KNOW, type Occasion, type OpeningQuestion } from './drill';
export { REPERTOIRE_LIMITS, RepertoireError } from './limits';
export { linesAsPgn, namedLinesIn, OpeningNames, withVariations, type NamedLine } from './named-lines';
export { nothingDue, waitInWords } from './nothing-due';
export type { RepertoireFile } from './read-repertoire';
export type { Review } from './schedule';
export { lineSearch } from './search';
export { searchWords } from './search-words';
export { STARTERS, starterLines, type Starter } from './starters';

// Loaded on demand: a bundler would otherwise put ts-fsrs and the PGN reader into whatever imports this package.
export const loadScheduler = () => import('./schedule');
export const loadRepertoireReader = () => import('./read-repertoire');
