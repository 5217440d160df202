// What sets questions and keeps repertoires: the drill service, and the practice app. It is an entry of its own, as a
// bundler would otherwise put ts-fsrs and the PGN reader into every page that imports this package.
export { readRepertoire } from '../drills/opening/read-repertoire';
export { requireSafeReplacement } from '../drills/opening/replacing';
export { reviewed } from '../drills/opening/schedule';
export { Catalogue } from '../drills/opening/catalogue';
export { kindOf, setQuestion, type Exercise } from './exercise';
export type { DrawnQuestion, Order, Provenance, TakenPosition } from './setter';
export * from '../drills/opening/repertoires';
