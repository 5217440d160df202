import { DrillEvent, type QuestionClosed } from '@chessdrills/contracts/drill';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import type { Distance } from '@chessdrills/drills';
import type { RecordEvent } from '../domain/record';

function answerIn({ millis, error, drill, focus, ...closed }: QuestionClosed) {
  const [lists, outcome] = [LIST_CHOICE.word(closed.lists), OUTCOME.word(closed.outcome)];
  if (outcome === 'forgiven' || outcome === 'void') return undefined;
  const timedOut = outcome === 'timedOut';
  if (drill?.$case === 'result' && lists !== 'none') {
    const { distance, points } = drill.value;
    const table = `result${distance as Distance}` as const;
    return { type: 'answered', lists, millis, error, timedOut, table, points } as const;
  }
  if (drill?.$case !== 'count' || FOCUS.find(focus)) return { type: 'played' } as const;
  if (lists === 'none') return { type: 'practised', millis, error } as const;
  return { type: 'answered', lists, millis, error, timedOut } as const;
}

export function changeIn({ event }: DrillEvent) {
  switch (event?.$case) {
    case 'questionClosed':
      return answerIn(event.value);
    case 'recordReset':
      return { type: 'reset', lists: LIST_CHOICE.word(event.value.lists) } as const;
    case 'answersStruck':
      return { type: 'struck', ...event.value } as const;
    case 'strikeUndone':
      return { type: 'strikeUndone', ...event.value } as const;
    case 'listingChanged':
      return { type: 'listingChanged', ...event.value } as const;
    case 'flagDismissed':
      return { type: 'flagDismissed' } as const;
    case 'playerErased':
      return { type: 'erased' } as const;
    default:
      return undefined;
  }
}

export type PlayerEvent = RecordEvent & { playerId: string; requestId: string };

/** Those of drill's events that bear on a record. */
export function recordEvents(events: Event[]): PlayerEvent[] {
  return events.flatMap(({ stream, version, time, requestId, payload }) => {
    const change = changeIn(DrillEvent.decode(payload));
    return change ? { ...change, playerId: stream, version, time: present(time).getTime(), requestId } : [];
  });
}
