import { rateLimiter, Refusal, type RateLimiter } from '@chessdrills/runtime';
import { RateLimiterMemory, RateLimiterQueue } from 'rate-limiter-flexible';

const POSITIONS_PER_SECOND = 100;
const MOST_STREAMS = 8;

/** What each key may still use of this gateway, over HTTP and gRPC together. */
export class Allowances {
  readonly countCall: RateLimiter;
  private readonly positions = new RateLimiterQueue(
    new RateLimiterMemory({ points: POSITIONS_PER_SECOND, duration: 1 }),
  );
  private readonly streams = new Map<string, number>();

  constructor(callsPerMinute: number) {
    const message = `A key can make ${callsPerMinute} calls a minute.`;
    this.countCall = rateLimiter(callsPerMinute, 'a minute', 'RATE_LIMITED', message);
  }

  /** A stream is slowed, not refused. */
  async awaitPosition(keyId: string): Promise<void> {
    await this.positions.removeTokens(1, keyId);
  }

  /** Returns what closes it again. */
  openStream(keyId: string): () => void {
    const open = () => this.streams.get(keyId) ?? 0;
    if (open() >= MOST_STREAMS) {
      throw new Refusal('RESOURCE_EXHAUSTED', 'TOO_MANY_STREAMS', `A key can have ${MOST_STREAMS} streams open.`);
    }
    this.streams.set(keyId, open() + 1);
    return () => (open() > 1 ? this.streams.set(keyId, open() - 1) : this.streams.delete(keyId));
  }
}
