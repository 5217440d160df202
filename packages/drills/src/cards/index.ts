export { positionOfCard, type FoundCard, type MistakeCard } from './card';
export { topMotifs } from './deck';
export { cardsDue } from './due';
export { findCards } from './find-cards';
export {
  noSuchCard,
  type CardEntry,
  type CardList,
  type CardSchedule,
  type CardSchedules,
  type CardTurn,
  type OwnCards,
  type StoredCard,
} from './own-cards';
export { cardAnswered, scheduleCard } from './schedule';
export type { CardsDue } from './schemas';
