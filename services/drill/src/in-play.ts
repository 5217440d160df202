import { IN_PLAY_MILLIS, NONE_RETIRED, retiredAmong, type Retired } from '@chessdrills/drills';
import { unavailable, type Clients } from '@chessdrills/runtime';

const DEADLINE_MILLIS = 1_000;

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

  constructor(private readonly clients: Clients) {}

  /** To ask by. While analysis is down the copy stands, so that play goes on. With no copy, nothing can be asked. */
  async current(): Promise<PositionsInPlay> {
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
