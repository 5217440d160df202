import { withTimeout, type ServiceContext } from '@chessdrills/runtime';
import { setTimeout as sleep } from 'node:timers/promises';
import { SITE_NAMES, SiteProblem, type GameSite } from './problems';
import { Reply, type Waiter } from './reply';
import { userAgent, type SiteConfig } from './settings';
import { SiteLock, type Urgency } from './site-lock';

export type SitesContext = ServiceContext & { config: SiteConfig };

/** Who is asking. */
export interface Asker {
  urgency: Urgency;
  signal: AbortSignal;
}

export interface SiteRequest {
  /** Made only of checked names and ids. */
  path: string;
  headers: Record<string, string>;
  mostBytes: number;
  /** For the whole reply. */
  mostSeconds?: number;
}

const PAUSE_SECONDS = { least: 61, most: 3_600 };
/** For the site to notice that we have hung up, or the next request would look like a parallel one. */
const HANG_UP_MILLIS = 150;

const ADVICE: Record<GameSite, string> = {
  lichess: 'Set PUBLIC_URL or OPERATOR_CONTACT, so that it knows who is asking, and set or renew LICHESS_TOKEN.',
  chesscom: 'Set PUBLIC_URL or OPERATOR_CONTACT, so that it knows who is asking.',
};

/** Makes requests to one site's configured origin, one at a time. Whatever goes wrong there is a SiteProblem. */
export class SiteClient {
  readonly isOff: boolean;
  private readonly origin: string;
  private readonly lock: SiteLock;

  constructor(
    readonly context: SitesContext,
    readonly site: GameSite,
  ) {
    this.origin = site === 'lichess' ? context.config.LICHESS_URL : context.config.CHESSCOM_URL;
    this.isOff = this.origin === 'off';
    this.lock = new SiteLock(context.db, context.clock, site);
  }

  /** `read` is given only a 2xx, a 304, or a 4xx other than 429. */
  async get<T>({ urgency, signal }: Asker, request: SiteRequest, read: (reply: Reply) => Promise<T>): Promise<T> {
    if (this.isOff) throw new SiteProblem('SITE_OFF');
    const millis = 1000 * (request.mostSeconds ?? 60);
    return this.lock.hold(urgency, signal, () =>
      withTimeout(millis, signal, (inTime) => this.exchange(request, inTime, read)),
    );
  }

  text(asker: Asker, request: SiteRequest) {
    return this.get(asker, request, async (reply) => {
      const { status, etag } = reply;
      return { status, etag, text: await reply.text() };
    });
  }

  /** For a status that says nothing about the player or game that was asked for. */
  unexpected(status: number): SiteProblem {
    const { site, context } = this;
    if (![401, 403, 404].includes(status)) return new SiteProblem('UNREADABLE_REPLY');
    context.logger.error({ site, status }, `${SITE_NAMES[site]} refuses this server's requests. ${ADVICE[site]}`);
    return new SiteProblem('SITE_REFUSED');
  }

  private async exchange<T>(request: SiteRequest, inTime: AbortSignal, read: (reply: Reply) => Promise<T>) {
    const { config } = this.context;
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    inTime.throwIfAborted();
    inTime.addEventListener('abort', hangUp);
    const wait: Waiter = async (step, ifBroken) => {
      const silence = setTimeout(hangUp, 1000 * config.FETCH_TIMEOUT_SECONDS);
      try {
        return await step;
      } catch {
        throw new SiteProblem(connection.signal.aborted ? 'SITE_SLOW' : ifBroken);
      } finally {
        clearTimeout(silence);
      }
    };

    let reply: Reply | undefined;
    try {
      const headers = { ...request.headers, 'user-agent': userAgent(config) };
      const options = { headers, redirect: 'manual', signal: connection.signal } as const;
      const response = await wait(fetch(this.origin + request.path, options), 'SITE_DOWN');
      await this.requireAnswer(response);
      reply = new Reply(response, request.mostBytes, wait);
      return await read(reply);
    } finally {
      if (!reply?.isRead) {
        hangUp();
        await sleep(HANG_UP_MILLIS);
      }
    }
  }

  private async requireAnswer({ status, headers }: Response): Promise<void> {
    const { site, context } = this;
    if (status === 429) {
      const asked = Number(headers.get('retry-after')) || 0;
      const seconds = Math.ceil(Math.min(Math.max(asked, PAUSE_SECONDS.least), PAUSE_SECONDS.most));
      const until = context.clock() + 1000 * seconds;
      await this.lock.pause(until);
      context.logger.warn({ site, seconds }, 'A game site answered 429, so all requests to it are paused');
      throw new SiteProblem('SITE_RATE_LIMITED', until);
    }
    const isRedirect = status >= 300 && status < 400 && status !== 304;
    if (isRedirect) context.logger.warn({ site, status }, "A redirect was not followed. Check the game site's URL.");
    if (isRedirect || status >= 500) throw new SiteProblem('SITE_DOWN');
  }
}
