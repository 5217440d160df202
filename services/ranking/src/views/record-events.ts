import { submissionCodec } from '@chessdrills/contracts/codecs';
import { DrillEvent, type QuestionClosed } from '@chessdrills/contracts/drill';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import { drillOf, DRILLS } from '@chessdrills/drills';
import type { RecordEvent } from '../domain/record';

/** As they were awarded, which today's rules may not repeat. */
export function pointsIn({ value }: NonNullable<QuestionClosed['drill']>): number | undefined {
  return 'points' in value ? value.points : undefined;
}

function answerIn({ millis, error, drill, focus, ...closed }: QuestionClosed) {
  const [lists, outcome] = [LIST_CHOICE.word(closed.lists), OUTCOME.word(closed.outcome)];
  if (outcome === 'forgiven' || outcome === 'void') return undefined;
  const timedOut = outcome === 'timedOut';
  const score = drill && DRILLS[drill.$case].score;
  if (drill && score === 'points' && lists !== 'none') {
    const submission = submissionCodec.decode(drill);
    const table = present(drillOf(submission).seriesOf(submission));
    return { type: 'answered', lists, millis, error, timedOut, table, points: present(pointsIn(drill)) } as const;
  }
  const isSeenAhead = drill?.$case === 'count' && drill.value.leadUp.length > 0;
  if (score !== 'efficiency' || FOCUS.find(focus) || isSeenAhead) return { type: 'played' } as const;
  if (lists === 'none') return { type: 'practised', millis, error } as const;
  return { type: 'answered', lists, millis, error, timedOut } as const;
}

export function changeIn({ event }: DrillEvent) {
  switch (event?.$case) {
    case 'questionClosed':
      return answerIn(event.value);
    case 'recordReset':
      return { type: 'reset', lists: LIST_CHOICE.word(event.value.lists), underRule: event.value.underRule } as const;
    case 'answersStruck': {
      const { ranges, includesGuesses } = event.value;
      return { type: 'struck', ranges: ranges.map((range) => ({ ...range, includesGuesses })) } as const;
    }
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
    // Not a spread, which is slow over objects of so many shapes, and a replay comes here for every answer.
    return change ? Object.assign(change, { playerId: stream, version, time: present(time).getTime(), requestId }) : [];
  });
}
