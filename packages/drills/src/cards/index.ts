export type { FoundCard, MistakeCard } from './card';
export { findCards } from './find-cards';
