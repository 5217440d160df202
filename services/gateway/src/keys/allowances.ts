import { rateLimiter, Refusal, tooFast, type RateLimiter } from '@chessdrills/runtime';
import { RateLimiterMemory, RateLimiterQueue } from 'rate-limiter-flexible';

const POSITIONS_PER_SECOND = 100;
const MOST_STREAMS = 8;
/** Each is held in memory until it is answered. */
const MOST_UPLOADS = 3;

/** Takes one of someone's places, and returns what gives it back. */
type Opener = (id: string) => () => void;

function atMostOpen(most: number, refusal: () => Refusal): Opener {
  const counts = new Map<string, number>();
  return (id) => {
    const open = () => counts.get(id) ?? 0;
    if (open() >= most) throw refusal();
    counts.set(id, open() + 1);
    return () => (open() > 1 ? counts.set(id, open() - 1) : counts.delete(id));
  };
}

/** What callers may still use of this gateway, over HTTP and gRPC together. */
export class Allowances {
  /** By key. */
  readonly countCall: RateLimiter;
  /** By key. */
  readonly openStream = atMostOpen(
    MOST_STREAMS,
    () => new Refusal('RESOURCE_EXHAUSTED', 'TOO_MANY_STREAMS', `A key can have ${MOST_STREAMS} streams open.`),
  );
  /** A file of games, by account. */
  readonly openUpload = atMostOpen(MOST_UPLOADS, () =>
    tooFast('UPLOAD_UNDER_WAY', 'Other files of yours are being read.', 1_000),
  );
  private readonly positions = new RateLimiterQueue(
    new RateLimiterMemory({ points: POSITIONS_PER_SECOND, duration: 1 }),
  );

  constructor(callsPerMinute: number) {
    const message = `A key can make ${callsPerMinute} calls a minute.`;
    this.countCall = rateLimiter(callsPerMinute, 'a minute', 'RATE_LIMITED', message);
  }

  /** A stream is slowed, not refused. */
  async awaitPosition(keyId: string): Promise<void> {
    await this.positions.removeTokens(1, keyId);
  }
}
