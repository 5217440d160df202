import { DrillEvent } from '@chessdrills/contracts/drill';
import type { Event } from '@chessdrills/contracts/log';
import type { HistoryEntry, RecordedAnswer } from '@chessdrills/contracts/ranking';
import type { Db, ServiceContext } from '@chessdrills/runtime';
import { and, eq, inArray } from 'drizzle-orm';
import { isScoredOnLists } from '../domain/tables';
import { progress, strikes } from '../schema';
import { scoresView } from '../views/scores';
import { recordedAnswer } from './answers';
import { decodeEvent } from './logs';

/** How many versions are read at a time, and how many times for one page. */
const WINDOW = 500;
const MOST_WINDOWS = 10;

function kindOf(published: Event): HistoryEntry['kind'] {
  const { event } = DrillEvent.decode(published.payload);
  switch (event?.$case) {
    case 'questionClosed': {
      const value = recordedAnswer(decodeEvent(published));
      return value && { $case: 'answer', value };
    }
    case 'recordReset':
      return { $case: 'reset', value: event.value };
    case 'answersStruck':
      return { $case: 'strike', value: event.value };
    case 'strikeUndone':
      return { $case: 'strikeUndone', value: event.value };
    case 'listingChanged':
      return { $case: 'listing', value: event.value };
    default:
      return undefined;
  }
}

/** The log is read only forwards, so its end is sought from where the live view has got to. */
async function lastVersion({ db, clients }: ServiceContext, stream: string): Promise<number> {
  const [row] = await db
    .select()
    .from(progress)
    .where(and(eq(progress.view, scoresView.name), eq(progress.stream, stream)));
  let page = { version: row?.version ?? 0, more: true };
  while (page.more) page = await clients.log('drill').readEvents({ log: 'drill', stream, afterVersion: page.version });
  return page.version;
}

/** A version at which every later event is after the moment, and within a window of the last that is not. */
async function versionAfter(context: ServiceContext, stream: string, moment: number): Promise<number> {
  let [low, high] = [0, await lastVersion(context, stream)];
  while (moment < Infinity && high - low > WINDOW) {
    const afterVersion = Math.floor((low + high) / 2);
    const { events } = await context.clients.log('drill').readEvents({ log: 'drill', stream, afterVersion });
    if (Number(events[0]?.time) > moment) high = afterVersion;
    else low = afterVersion;
  }
  return high;
}

export interface HistoryPage {
  drill: string;
  /** Infinity for all of it. */
  moment: number;
  /** The version to go back from, or 0 for the end. */
  from: number;
  size: number;
}

/** `next` is where to go on, or 0 at the start. */
export async function readHistory(context: ServiceContext, stream: string, { drill, moment, from, size }: HistoryPage) {
  const entries: HistoryEntry[] = [];
  let end = from || (await versionAfter(context, stream, moment));
  for (let windows = 0; windows < MOST_WINDOWS && end > 0 && entries.length <= size; windows++) {
    const afterVersion = Math.max(0, end - WINDOW);
    const { events } = await context.clients.log('drill').readEvents({ log: 'drill', stream, afterVersion });
    for (const event of events.reverse()) {
      const isWanted = event.version <= end && Number(event.time) <= moment && entries.length <= size;
      const kind = isWanted ? kindOf(event) : undefined;
      if (kind && !(drill && kind.$case === 'answer' && kind.value.drill !== drill)) {
        entries.push({ version: event.version, time: event.time, kind });
      }
    }
    end = afterVersion;
  }
  return { entries: entries.slice(0, size), next: entries[size]?.version ?? end };
}

/** Marks those of the answers that a strike named at a moment. */
export async function markStruck(db: Db, answers: RecordedAnswer[], moment: number): Promise<void> {
  const ranked = answers.filter(
    ({ lists, outcome }) => lists !== 'LISTS_NONE' && ['OUTCOME_ANSWERED', 'OUTCOME_TIMED_OUT'].includes(outcome),
  );
  if (ranked.length === 0) return;
  const ofThem = inArray(strikes.playerId, [...new Set(ranked.map(({ playerId }) => playerId))]);
  for (const { playerId, ranges, time, undoneAt } of await db.select().from(strikes).where(ofThem)) {
    if (time > moment || (undoneAt !== null && undoneAt <= moment)) continue;
    for (const answer of ranked.filter((other) => other.playerId === playerId)) {
      answer.struck ||= ranges.some(
        ({ first, last, includesGuesses }) =>
          first <= answer.version && answer.version <= last && (includesGuesses || isScoredOnLists(answer.drill)),
      );
    }
  }
}
