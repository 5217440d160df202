import type { EventServiceImplementation } from '@chessdrills/contracts/api';
import { DrillEvent } from '@chessdrills/contracts/drill';
import type { Clients } from '@chessdrills/runtime';
import { makeCursor, parseCursor } from '../event-cursor';
import type { Keyed } from '../key-guard';
import { membersById } from './members';

const WAIT_MILLIS = 20_000;
const DEADLINE_MILLIS = 30_000;

/** A new kind of event stays inside until it is named here. */
function isScoring({ event }: DrillEvent): boolean {
  switch (event?.$case) {
    case 'questionClosed':
      return !event.value.isPrivate;
    case 'recordReset':
    case 'answersStruck':
    case 'strikeUndone':
    case 'listingChanged':
    case 'playerErased':
      return true;
    default:
      return false;
  }
}

export function eventApi(clients: Clients): EventServiceImplementation<Keyed> {
  return {
    // The next page is read only when the caller has taken this one, so a slow reader holds one page.
    async *streamScoringEvents({ cursor, follow }, { signal }) {
      let { page: start, passed } = parseCursor(cursor);
      for (let more = true; more || follow;) {
        const request = { log: 'drill', cursor: start, waitMillis: follow ? WAIT_MILLIS : 0 };
        const page = await clients.log('drill').readEvents(request, { signal, deadlineMillis: DEADLINE_MILLIS });
        const ids = page.events.map(({ stream }) => stream);
        const members = await membersById(clients, ids);
        for (const [index, { id, stream, version, time, payload }] of page.events.entries()) {
          const event = DrillEvent.decode(payload);
          const member = event.event?.$case === 'playerErased' ? { id: stream } : members.get(stream);
          if (index < passed || !member || !isScoring(event)) continue;
          // With its epoch, even a place in the first page expires at a restore.
          const place = { page: start || `${page.epoch}:`, passed: index + 1 };
          yield { cursor: makeCursor(place), id, member, version, time, event };
        }
        passed = Math.max(0, passed - page.events.length);
        ({ cursor: start, more } = page);
      }
    },
  };
}
