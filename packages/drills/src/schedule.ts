import { FSRSAlgorithm, Rating, type Grade } from 'ts-fsrs';

export const DAY = 86_400_000;
/** A missed move comes back within the sitting. */
const RETRY_MILLIS = 60_000;

/** A right answer is easy within the first, and hard after the second. */
export interface Pace {
  easyMillis: number;
  hardMillis: number;
}

/** Of a prepared move. */
const RECALL: Pace = { easyMillis: 4_000, hardMillis: 15_000 };

// Without fuzz, the same answers always give the same schedule, so cards can be rebuilt from the log.
const fsrs = new FSRSAlgorithm({ request_retention: 0.9, maximum_interval: 365, enable_fuzz: false });

/** What is known of a player's memory of one position. Times are in milliseconds since the epoch. */
export interface Schedule {
  due: number;
  seenAt: number;
  /** Whether the latest answer was wrong. */
  missed: boolean;
  answers: number;
  recalled: number;
  /** The time that the answers took. */
  millis: number;
  /** FSRS's state, as of the last answer that changed the schedule. */
  stability: number;
  difficulty: number;
  scheduledAt: number;
}

export interface Review {
  at: number;
  /** Whether the first try was right. */
  recalled: boolean;
  millis: number;
}

function gradeOf({ recalled, millis }: Review, { easyMillis, hardMillis }: Pace): Grade {
  if (!recalled) return Rating.Again;
  if (millis > hardMillis) return Rating.Hard;
  return millis > easyMillis ? Rating.Good : Rating.Easy;
}

/** The card after an answer. */
export function reviewed(card: Schedule | undefined, review: Review, pace = RECALL): Schedule {
  const { at, recalled, millis } = review;
  // One that was uploaded late says less than those since.
  if (card && at < card.seenAt) return card;
  const tally = {
    seenAt: at,
    missed: !recalled,
    answers: (card?.answers ?? 0) + 1,
    recalled: (card?.recalled ?? 0) + Number(recalled),
    millis: (card?.millis ?? 0) + millis,
  };
  const days = card ? Math.round(Math.max(0, at - card.scheduledAt) / DAY) : 0;
  // Playing a known move again within hours says nothing of how long it will last.
  if (card && recalled && !card.missed && days === 0) return { ...card, ...tally };

  const { stability, difficulty } = fsrs.next_state(card ?? null, days, gradeOf(review, pace));
  const wait = recalled ? fsrs.next_interval(stability, days) * DAY : RETRY_MILLIS;
  return { ...tally, stability, difficulty, scheduledAt: at, due: at + wait };
}
