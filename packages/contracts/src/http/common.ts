import * as z from 'zod';

/** What a person types. PostgreSQL cannot store a NUL. */
export const Text = (most: number) =>
  z
    .string()
    .max(most)
    .refine((text) => !text.includes('\0'), 'must not hold a NUL character');

export const PageQuery = z.object({
  pageSize: z.coerce.number().int().min(1).max(200).default(50),
  pageToken: z.string().max(256).optional(),
});

export const NextPageToken = z.string().nullable().describe('Null on the last page');

export const Reason = Text(500).describe('Why, for the audit log');

export const IdParams = z.object({ id: z.string() });
export const MemberParams = z.object({ id: z.uuid() });

export const Person = z
  .object({ id: z.string(), username: z.string().nullable().describe('Null once the account is deleted') })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

export const DaysQuery = z.object({ days: z.coerce.number().int().min(1).max(731).default(30) });

export const DailyCounts = z
  .array(z.object({ day: z.iso.date(), count: z.int() }))
  .describe('One for each UTC day up to today, oldest first');
export type DailyCounts = z.infer<typeof DailyCounts>;
