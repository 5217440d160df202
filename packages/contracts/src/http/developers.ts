import * as z from 'zod';
import { Scope } from './keys';

export const GrpcApi = z.object({
  host: z.string().nullable().describe('Null where it is the host that this request went to'),
  port: z.int(),
  tls: z.boolean(),
  callsPerMinute: z.int().describe('For each key'),
  services: z.array(z.object({ name: z.string(), scope: Scope, methods: z.array(z.string()) })),
});
export type GrpcApi = z.infer<typeof GrpcApi>;
