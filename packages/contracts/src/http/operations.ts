import * as z from 'zod';
import { CHECK_NAMES, CHECK_STATES } from './readiness';
import { Person, Text } from './common';

const ServiceName = z.enum(['account', 'billing', 'analysis', 'drill', 'ranking']);

export const ServiceHealth = z.object({
  name: ServiceName,
  state: z.enum(['ready', 'notReady', 'unreachable']),
  readers: z
    .array(
      z.object({
        name: z.string(),
        lagSeconds: z.number().nullable().describe('The age of the oldest event that it has yet to read from a log'),
        lagEvents: z.int().nullable().describe('The Kafka messages that it has yet to handle'),
        rebuildable: z.boolean().describe('Whether it is a view that can be rebuilt while it serves'),
        rebuild: z
          .object({ done: z.int(), total: z.int() })
          .nullable()
          .describe('In streams, while it is being rebuilt. The total is 0 while it fills from empty'),
      }),
    )
    .describe('Its views and relay. Both lags are null when neither can be measured'),
  parked: z
    .array(
      z.object({
        view: z.string(),
        stream: z.string(),
        member: Person.nullable().describe('Whose stream it is'),
        cause: z.string(),
        time: z.iso.datetime(),
        retrying: z.boolean(),
      }),
    )
    .describe('The 50 oldest'),
  parkedTotal: z.int(),
  jobs: z
    .array(
      z.object({
        kind: z.string(),
        unfinished: z.int(),
        progress: z.number().describe('From 0 to 1, over those that have begun'),
        backlog: z.int().optional().describe('What these jobs have yet to work through: for reviews, the games'),
      }),
    )
    .describe('Its jobs that are waiting or under way, by kind'),
});
export type ServiceHealth = z.infer<typeof ServiceHealth>;

export const Health = z.object({ services: z.array(ServiceHealth) });

export const Readiness = z.object({
  checks: z.array(
    z.object({
      name: z.enum(CHECK_NAMES),
      state: z.enum(CHECK_STATES),
      summary: z.string().describe('How things stand and what to do, in English'),
    }),
  ),
});
export type Readiness = z.infer<typeof Readiness>;

export const TestMail = z.strictObject({ email: Text(254).min(1) });

export const Retry = z.strictObject({
  service: ServiceName,
  stream: Text(256).min(1).optional().describe("Left out: all of the service's"),
});

export const ViewRebuild = z.strictObject({ service: ServiceName, view: Text(64).min(1) });
