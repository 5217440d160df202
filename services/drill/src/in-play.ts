import { IN_PLAY_MILLIS, NONE_RETIRED, retiredAmong, type Retired } from '@chessdrills/drills';
import { unavailable, withTimeout, type Clients } from '@chessdrills/runtime';

const DEADLINE_MILLIS = 1_000;
/** With no question for this long, the replica is idle. It is also how long one call then waits for a change. */
const IDLE_MILLIS = 30_000;

export interface PositionsInPlay {
  /** Changes whenever the site's libraries or the retired positions do. */
  revision: string;
  retired: Retired;
  /** When analysis was asked, by `performance.now()`. */
  askedAt: number;
}

/** This replica's copy of what analysis has in play, so that a question costs no call. */
export class InPlay {
  private known?: PositionsInPlay;
  private trustedUntil = 0;
  private checking?: Promise<void>;
  private failure?: unknown;
  private usedAt = -Infinity;
  private idling?: AbortController;

  constructor(private readonly clients: Clients) {}

  /** To ask by. While analysis is down the copy stands, so that play goes on. With no copy, nothing can be asked. */
  async current(): Promise<PositionsInPlay> {
    this.usedAt = performance.now();
    this.idling?.abort();
    if (!this.known || performance.now() > this.trustedUntil) await this.check();
    if (!this.known) throw unavailable(this.failure);
    return this.known;
  }

  /** To count by. It never fails, so that a player's figures are shown whatever is down. */
  retired(): Promise<Retired> {
    return this.current().then(
      ({ retired }) => retired,
      () => NONE_RETIRED,
    );
  }

  check(): Promise<void> {
    return (this.checking ??= this.askAnalysis().finally(() => (this.checking = undefined)));
  }

  /** Checks, and then, on an idle replica, waits until the positions change or a question is asked. */
  async keepUp(stopping: AbortSignal): Promise<void> {
    await this.check();
    const idling = (this.idling = new AbortController());
    const knownRevision = this.known?.revision;
    while (knownRevision && performance.now() - this.usedAt > IDLE_MILLIS) {
      const [request, start] = [{ knownRevision, waitMillis: IDLE_MILLIS }, performance.now()];
      const deadlineMillis = IDLE_MILLIS + DEADLINE_MILLIS;
      const reply = await withTimeout(deadlineMillis, [stopping, idling.signal], (signal) =>
        this.clients.analysis.getRevision(request, { signal, deadlineMillis }).catch(() => undefined),
      );
      if (reply && reply.revision !== knownRevision) return this.check();
      // Analysis is down or stopping.
      if (!reply || performance.now() - start < IDLE_MILLIS / 2) return;
    }
  }

  private async askAnalysis(): Promise<void> {
    const [{ known }, askedAt] = [this, performance.now()];
    try {
      const { revision, retiredFens } = await this.clients.analysis.getRevision(
        { knownRevision: known?.revision },
        { deadlineMillis: DEADLINE_MILLIS },
      );
      const retired = revision === known?.revision ? known.retired : retiredAmong(retiredFens);
      this.known = { revision, retired, askedAt };
      this.trustedUntil = askedAt + IN_PLAY_MILLIS;
    } catch (error) {
      this.failure = error;
      this.trustedUntil = performance.now() + IN_PLAY_MILLIS;
    }
  }
}
