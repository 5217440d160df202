import * as z from 'zod';
import { Text } from './common';

export const About = z.object({
  photograph: z
    .object({ url: z.string(), description: z.string() })
    .nullable()
    .describe('Null while the drawing stands'),
});
export type About = z.infer<typeof About>;

export const PhotographQuery = z.object({
  description: Text(300).default('').describe('What it shows, for those who cannot see it'),
});

/** It must fit one gRPC message. */
export const MOST_PHOTOGRAPH_BYTES = 4_000_000;
