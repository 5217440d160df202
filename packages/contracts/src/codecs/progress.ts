// The drill service encodes what `packages/drills` reports, and the gateway decodes it again for HTTP.
import type * as proto from '../drill';
import { CardsDue, PastAnswer, ProgressReport, Today, type TrendPoint } from '../http';
import { FOCUS } from '../spellings';
import { focusMessage } from './questions';

const pointCodec = {
  encode: (point: TrendPoint): proto.TrendPoint => ({ ...point, time: new Date(point.time) }),
  decode: (point: proto.TrendPoint) => ({ ...point, time: point.time?.toISOString() }),
};

export const progressCodec = {
  encode: ({ weakSpot, misses, byMotif, trends, ...report }: ProgressReport): proto.ProgressReport => ({
    ...report,
    weakIdea: weakSpot ?? undefined,
    misses,
    byMotif: { ...byMotif, safe: { ...byMotif.safe, name: '' } },
    trends: trends.map(({ form, earlierForm, latest, overall, ...trend }) => ({
      ...trend,
      form: pointCodec.encode(form),
      earlierForm: earlierForm && pointCodec.encode(earlierForm),
      latest: latest.map(pointCodec.encode),
      overall: overall.map(pointCodec.encode),
    })),
  }),
  decode: ({ weakIdea, trends, ...report }: proto.ProgressReport): ProgressReport =>
    ProgressReport.parse({
      ...report,
      weakSpot: weakIdea ?? null,
      trends: trends.map(({ form, earlierForm, latest, overall, ...trend }) => ({
        ...trend,
        form: form && pointCodec.decode(form),
        earlierForm: earlierForm && pointCodec.decode(earlierForm),
        latest: latest.map(pointCodec.decode),
        overall: overall.map(pointCodec.decode),
      })),
    }),
};

export const dayProgressCodec = {
  encode: ({ weakSpot, ...day }: Today): proto.DayProgress => ({ ...day, weakIdea: weakSpot ?? undefined }),
  decode: ({ weakIdea, ...day }: proto.DayProgress): Today => Today.parse({ ...day, weakSpot: weakIdea ?? null }),
};

export const cardsDueCodec = {
  encode: ({ nextDue, ...counts }: CardsDue): proto.CardsDue => ({
    ...counts,
    nextDueTime: nextDue ? new Date(nextDue) : undefined,
  }),
  decode: ({ nextDueTime, ...counts }: proto.CardsDue): CardsDue => ({
    ...counts,
    nextDue: nextDueTime?.toISOString() ?? null,
  }),
};

export const pastAnswerCodec = {
  encode: ({ focus, time, ...answer }: PastAnswer): proto.PastAnswer => ({
    ...answer,
    focus: focusMessage(focus),
    time: new Date(time),
  }),
  decode: ({ focus, time, ...answer }: proto.PastAnswer): PastAnswer =>
    PastAnswer.parse({ ...answer, focus: FOCUS.find(focus), time: time?.toISOString() }),
};
