import * as z from 'zod';
import { NextPageToken, PageQuery, Person } from './common';

export const AuditArea = z.enum(['member', 'membership', 'record', 'library', 'site']);
export type AuditArea = z.infer<typeof AuditArea>;

export const AuditQuery = PageQuery.extend({
  area: AuditArea.optional(),
  member: z.uuid().optional().describe('Only what concerns this member'),
});

export const AuditEntry = z.object({
  id: z.int(),
  time: z.iso.datetime(),
  operator: Person.nullable().describe('Null for a command that was run on the server'),
  kind: z.string().describe('An area and a verb, such as member.suspend'),
  summary: z.string().describe('Empty once the member is deleted, like the reason'),
  member: Person.nullable(),
  reason: z.string(),
  confirmed: z.boolean().describe('False while the action is under way, and if a fault hid how it ended'),
});

export const AuditLog = z.object({ entries: z.array(AuditEntry), nextPageToken: NextPageToken });

export const TimelineSource = z.enum(['account', 'billing', 'drill']);
export type TimelineSource = z.infer<typeof TimelineSource>;

export const TimelineQuery = PageQuery.extend({ source: TimelineSource.optional() });

export const Timeline = z.object({
  entries: z.array(
    z.object({
      source: TimelineSource,
      version: z.int().describe("The event's place in the member's stream in that log"),
      time: z.iso.datetime(),
      summary: z.string(),
      action: AuditEntry.nullable().describe("The operator's action that caused it"),
    }),
  ),
  nextPageToken: NextPageToken,
});
