import { ACCOUNT_HEADER } from '@chessdrills/contracts/http/headers';
import { notSignedIn, Refusal, type ProcessContext, type RateName } from '@chessdrills/runtime';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { isChange, once } from './changes';
import type { HttpKeys } from './keys/http-keys';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What a signed-in request is counted as, besides a request. */
    rate?: RateName;
  }
}

export const SESSION_COOKIE = 'chessdrills_session';
/** The longest that browsers keep a cookie. The account service decides when the session ends. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
/** A cached token must outlive the calls made with it. */
const TOKEN_MARGIN_MILLIS = 15_000;
const SIGN_OUT_MILLIS = 10_000;

interface Identity {
  playerId: string;
  token: string;
}

/** Call options that act for a person. */
export interface Caller extends Identity {
  change?: string;
}

/** The secret in the cookie, which may be of a session that has ended. */
export function sessionOf(request: FastifyRequest): string {
  const session = request.cookies[SESSION_COOKIE];
  if (!session) throw notSignedIn();
  return session;
}

/** Rethrows anything else: account being down is no sign-out. */
export function unlessSignedOut(error: unknown): undefined {
  if (error instanceof Refusal && error.status === 'UNAUTHENTICATED') return undefined;
  throw error;
}

/** Turns a request's session cookie, or its API key, into the token that the services accept. */
export class Sessions {
  private readonly tokens = new LRUCache<string, Identity>({ max: 50_000 });
  private readonly counted = new WeakSet<FastifyRequest>();
  /** Sessions that were signed out of while the disk was full, and are still to be deleted. */
  private readonly ending = new Set<string>();
  private revocations = 0;
  private readonly cookie: CookieSerializeOptions;

  constructor(
    private readonly context: ProcessContext,
    private readonly keys: HttpKeys,
  ) {
    const secure = context.config.PUBLIC_URL?.startsWith('https:');
    this.cookie = { path: '/', httpOnly: true, sameSite: 'lax', secure };
    context.background.repeat('finish signing out', SIGN_OUT_MILLIS, async () => {
      for (const session of this.ending) {
        await context.clients.account.signOut({ session });
        this.ending.delete(session);
      }
    });
  }

  begin(reply: FastifyReply, session: string): void {
    void reply.setCookie(SESSION_COOKIE, session, { ...this.cookie, maxAge: COOKIE_SECONDS });
  }

  /** Sets another cookie, as guarded as the session's. */
  setCookie(reply: FastifyReply, name: string, value: string, options: { path: string; maxAge: number }): void {
    void reply.setCookie(name, value, { ...this.cookie, ...options });
  }

  async end(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const session = request.cookies[SESSION_COOKIE];
    if (session) {
      // A page that was left open must not sign out whoever came after.
      const isOpen = await this.ownerOfPage(request).catch(unlessSignedOut);
      await this.context.clients.account.signOut({ session }).catch((error: unknown) => {
        // Reads go on while the disk is full, so the next person at this computer could make them.
        if (!(error instanceof Refusal && error.reason === 'DISK_FULL')) throw error;
        if (isOpen) this.ending.add(session);
      });
      this.revocations++;
      this.tokens.delete(session);
    }
    this.clearCookie(reply);
  }

  /** The address of a page that opens a session. Never from the Host header, so only a path without PUBLIC_URL. */
  linkTo(path: string): string {
    return `${this.context.config.PUBLIC_URL ?? ''}${path}`;
  }

  clearCookie(reply: FastifyReply): void {
    void reply.clearCookie(SESSION_COOKIE, this.cookie);
  }

  /** Call options that act for whoever is signed in, or owns the key. Refuses anyone else. */
  async required(request: FastifyRequest): Promise<Caller> {
    return { ...(await this.identify(request)), ...once(request) };
  }

  async optional(request: FastifyRequest): Promise<{ token?: string }> {
    // A key that is refused does not make a visitor.
    if (this.keys.takes(request)) return this.keys.identify(request);
    return { token: (await this.identify(request).catch(unlessSignedOut))?.token };
  }

  /** Call options for the practice app, whose pass is itself a token. */
  async byPass(request: FastifyRequest, token: string): Promise<Caller> {
    const { id: playerId } = await this.context.tokens.verify(token);
    await this.count(request, playerId);
    return { playerId, token, ...once(request) };
  }

  /** Waits for a call that takes sessions or rights from a player, and drops their tokens. */
  async revoking<T>(playerId: string, call: Promise<T>): Promise<T> {
    try {
      const result = await call;
      this.forget(playerId);
      return result;
    } catch (error) {
      // Only a refusal shows that nothing was done.
      if (!(error instanceof Refusal) || error.status === 'UNAVAILABLE') this.forget(playerId);
      throw error;
    }
  }

  /** Drops the tokens of all of a player's sessions. */
  forget(playerId: string): void {
    this.revocations++;
    const id = playerId.toLowerCase();
    const theirs = [...this.tokens.entries()].filter(([, identity]) => identity.playerId === id);
    for (const [session] of theirs) this.tokens.delete(session);
  }

  /** Counts a request before anything is done for it: against its account if that is known already, or its address. */
  async admit(request: FastifyRequest): Promise<void> {
    const { rates } = this.context;
    const known = this.tokens.get(request.cookies[SESSION_COOKIE] ?? '');
    await (known ? this.count(request, known.playerId) : rates.spend('visitorRequests', request.ip));
  }

  /** Counts a request against its account, once. */
  async count(request: FastifyRequest, playerId: string): Promise<void> {
    if (this.counted.has(request)) return;
    this.counted.add(request);
    const { rates } = this.context;
    await rates.spend('requests', playerId);
    const rate = request.routeOptions.config.rate ?? (isChange(request) ? 'changes' : undefined);
    if (rate) await rates.spend(rate, playerId);
  }

  private async identify(request: FastifyRequest): Promise<Identity> {
    if (this.keys.takes(request)) return this.keys.identify(request);
    const identity = await this.ownerOfPage(request);
    await this.count(request, identity.playerId);
    return identity;
  }

  private async ownerOfPage(request: FastifyRequest): Promise<Identity> {
    const identity = await this.exchange(sessionOf(request));
    const pageOwner = request.headers[ACCOUNT_HEADER];
    if (pageOwner && pageOwner !== identity.playerId) {
      throw new Refusal(
        'FAILED_PRECONDITION',
        'OTHER_ACCOUNT',
        'Someone else has signed in since this page was opened.',
      );
    }
    return identity;
  }

  private async exchange(session: string): Promise<Identity> {
    if (this.ending.has(session)) throw notSignedIn();
    const cached = this.tokens.get(session);
    if (cached) return cached;
    const { revocations } = this;
    const { token, playerId, lifetimeMillis, roles } = await this.context.clients.account.exchangeSession({ session });
    // More than a player's rights, and a suspension, must end the moment that they are revoked, on every gateway.
    const isPlainPlayer = roles.length === 1 && roles[0] === 'ROLE_PLAYER';
    // A token that was on its way during a revocation may be from before it.
    if (isPlainPlayer && revocations === this.revocations) {
      this.tokens.set(session, { token, playerId }, { ttl: lifetimeMillis - TOKEN_MARGIN_MILLIS });
    }
    return { token, playerId };
  }
}
