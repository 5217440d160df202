import type { Route } from '@chessdrills/contracts/http/route';
import { SCOPE } from '@chessdrills/contracts/spellings';
import type { ExchangeKeyResponse } from '@chessdrills/contracts/account';
import { Refusal, type ProcessContext } from '@chessdrills/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Allowances } from './allowances';
import { secretOf } from './bearer';

declare module 'fastify' {
  interface FastifyContextConfig {
    scope?: Route['scope'];
    /** It holds one of a key's streams, as the same export does over gRPC. */
    isDownload?: boolean;
  }
}

export const hasKey = ({ headers }: FastifyRequest) => secretOf(headers.authorization) !== undefined;

/** Admits HTTP requests by their API keys. Nothing is cached, so a revocation holds at once on every gateway. */
export class HttpKeys {
  /** What admitted a request, until its handler takes it. */
  private readonly grants = new WeakMap<FastifyRequest, ExchangeKeyResponse>();

  constructor(
    private readonly context: ProcessContext,
    private readonly allowances: Allowances,
  ) {}

  /** Whether a key decides who is asking. */
  takes(request: FastifyRequest): boolean {
    return hasKey(request) && request.routeOptions.config.scope !== 'public';
  }

  /** Checks the key and counts the request against it, before the body is read. */
  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { rates } = this.context;
    const grant = await this.exchange(request).catch(async (refusal: unknown) => {
      await rates.spend('visitorRequests', request.ip);
      throw refusal;
    });
    await this.allowances.countCall(grant.keyId);
    const { rate, isDownload } = request.routeOptions.config;
    if (rate) await rates.spend(rate, grant.playerId);
    if (isDownload && !reply.raw.destroyed) reply.raw.once('close', this.allowances.openStream(grant.keyId));
    this.grants.set(request, grant);
  }

  /** The key's owner. Asking again, as a download does for each page, checks the key again but is not counted. */
  async identify(request: FastifyRequest): Promise<{ playerId: string; token: string }> {
    const { playerId, token } = this.grants.get(request) ?? (await this.exchange(request));
    this.grants.delete(request);
    return { playerId, token };
  }

  private async exchange({ headers, routeOptions }: FastifyRequest): Promise<ExchangeKeyResponse> {
    const { scope } = routeOptions.config;
    if (!scope || scope === 'none' || scope === 'public') {
      throw new Refusal('PERMISSION_DENIED', 'KEY_NOT_ALLOWED', 'No API key can do this. Use the site itself.');
    }
    const secret = secretOf(headers.authorization);
    if (!secret) throw new Refusal('UNAUTHENTICATED', 'KEY_MISSING', 'Put an API key after "Bearer".');
    return this.context.clients.keys.exchangeKey({ secret, scope: SCOPE.value(scope) });
  }
}
