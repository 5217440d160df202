import type { Sources } from '../play/exercise';
import type { Progress } from '../progress/progress';
import type { Calendar } from '../progress/streak';
import type { Decks } from './due';
import { weakSpotsOfDay } from './weak-spots';

/** What a session's plan is read from. The server and the practice app each provide it. */
export interface PlanSources extends Pick<Sources, 'retired' | 'ownCards' | 'studying' | 'progress'> {
  now: number;
  dayOf: Calendar;
  /** Is told why something was left out. */
  passedOver(error: unknown): void;
}

async function cardsIn({ ownCards }: PlanSources): Promise<Decks['cards']> {
  const list = await ownCards?.list();
  return ownCards && list?.entries.length ? { list, schedules: await ownCards.schedules() } : undefined;
}

export async function decksIn(sources: PlanSources, progress: Progress): Promise<Decks> {
  const leaveOut = (error: unknown) => void sources.passedOver(error);
  const [cards, openings] = await Promise.all([cardsIn(sources).catch(leaveOut), sources.studying().catch(leaveOut)]);
  return { progress, retired: sources.retired, cards, openings };
}

export async function weakSpotsIn({ ownCards }: PlanSources, progress: Progress, day: number) {
  return weakSpotsOfDay(progress, (await ownCards?.topMotifs()) ?? [], day);
}
