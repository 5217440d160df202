import * as z from 'zod';
import { Text } from './common';

export const Scope = z
  .enum(['analysis', 'rankings', 'drills', 'games', 'imports', 'history', 'replay', 'events', 'app'])
  .meta({ id: 'Scope' });
export type Scope = z.infer<typeof Scope>;

export const ApiKey = z
  .object({
    id: z.string(),
    name: z.string(),
    ending: z.string().describe("The secret's last characters"),
    scopes: z.array(Scope),
    createdAt: z.iso.datetime(),
    lastUsedAt: z.iso.datetime().nullable().describe('To within a minute'),
    expiresAt: z.iso.datetime().nullable().describe('Null if it lasts until it is revoked'),
    expired: z.boolean(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const OwnKeys = z.object({
  keys: z.array(ApiKey).describe('The newest first'),
  allowedScopes: z.array(Scope).describe("What your roles allow now. A key's other scopes do nothing meanwhile."),
  mostKeys: z.int(),
});

export const NewKey = z.object({
  name: Text(256).describe('1 to 60 characters'),
  scopes: z.array(Scope).max(32),
  lifetimeDays: z.int().min(1).max(3_650).optional().describe('Without it the key lasts until it is revoked'),
});
export type NewKey = z.infer<typeof NewKey>;

export const IssuedKey = z.object({ key: ApiKey, secret: z.string().describe('It is never shown again') });
export type IssuedKey = z.infer<typeof IssuedKey>;

export const KeyParams = z.object({ id: z.uuid() });
