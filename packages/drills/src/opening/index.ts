export type { OpeningQuestion } from './drill';
