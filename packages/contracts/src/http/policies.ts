import * as z from 'zod';
import { Reason, Text } from './common';

export const PolicyName = z.enum(['terms', 'privacy', 'refunds', 'contact']);
export type PolicyName = z.infer<typeof PolicyName>;

export const PolicyParams = z.object({ name: PolicyName });

export const Policies = z.object({ policies: z.array(PolicyName).describe('Those that have been written') });

export const Policy = z.object({ text: z.string().describe('Plain text'), updatedAt: z.iso.datetime() });

export const PolicyDraft = z.object({
  text: Text(50_000).describe('Plain text. A blank one takes the page down.'),
  reason: Reason.optional(),
});
