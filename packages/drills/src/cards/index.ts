export { positionOfCard, type FoundCard, type MistakeCard } from './card';
export { topMotifs } from './deck';
export { cardsDue } from './due';
export { findCards } from './find-cards';
export { noSuchCard, type CardEntry, type CardList, type OwnCards, type StoredCard } from './own-cards';
export { cardAnswered, scheduleCard, type CardSchedule, type CardSchedules, type CardTurn } from './schedule';
export type { CardsDue } from './schemas';
