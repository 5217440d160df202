import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { createPublicKey, type KeyObject } from 'node:crypto';
import { notSignedIn, unavailable } from '../refusal';

export const TOKEN_LIFETIME_MILLIS = 60_000;
const ALGORITHM = 'EdDSA';

export interface Caller {
  id: string;
  roles: string[];
  /** Present when they act through an API key. */
  scopes?: string[];
  /** For calling further services on their behalf. */
  token: string;
}

export function signToken({ id, roles, scopes }: Omit<Caller, 'token'>, privateKey: KeyObject): Promise<string> {
  return new SignJWT({ roles, scopes })
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(id)
    .setExpirationTime(new Date(Date.now() + TOKEN_LIFETIME_MILLIS))
    .sign(privateKey);
}

/** Checks tokens against the account service's public key. */
export class TokenVerifier {
  private key?: KeyObject;
  // A token comes with every request of its minute, and checking a signature costs as much as marking an answer.
  private readonly verified = new LRUCache<string, Caller>({ max: 50_000 });

  constructor(private readonly fetchPublicKey: () => Promise<string>) {}

  async verify(token: string): Promise<Caller> {
    const caller = this.verified.get(token) ?? (this.key && (await this.check(token, this.key)));
    if (caller) return caller;
    // The key changes when a backup is restored.
    this.key = createPublicKey(await this.fetchPublicKey().catch((error) => Promise.reject(unavailable(error))));
    return (await this.check(token, this.key)) ?? Promise.reject(notSignedIn());
  }

  private async check(token: string, key: KeyObject): Promise<Caller | undefined> {
    const result = await jwtVerify<{ sub: string; exp: number; roles: string[]; scopes?: string[] }>(token, key, {
      algorithms: [ALGORITHM],
    }).catch(() => undefined);
    if (!result) return undefined;
    const { sub: id, roles, scopes, exp } = result.payload;
    const caller = { id, roles, scopes, token };
    this.verified.set(token, caller, { ttl: Math.max(1, exp * 1000 - Date.now()) });
    return caller;
  }
}
