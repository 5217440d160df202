import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { tooFast } from './refusal';

const SECONDS = { 'a minute': 60, 'an hour': 3_600, 'a day': 86_400 };

interface Rate {
  most: number;
  per: keyof typeof SECONDS;
  /** What the refusal says is allowed. */
  rule: (most: string) => string;
}

/** Each is far above a fast player, or a class behind one address. */
const RATES = {
  visitorRequests: {
    most: 6_000,
    per: 'a minute',
    rule: (most) => `Visitors at one address can make ${most} requests`,
  },
  requests: { most: 3_000, per: 'a minute', rule: (most) => `An account can make ${most} requests` },
  changes: { most: 1_000, per: 'an hour', rule: (most) => `An account can make ${most} changes` },
  questions: { most: 20_000, per: 'a day', rule: (most) => `An account can be asked ${most} questions` },
  results: { most: 50_000, per: 'a day', rule: (most) => `An account can upload ${most} results` },
  files: { most: 120, per: 'an hour', rule: (most) => `An account can upload ${most} files` },
  downloads: { most: 300, per: 'an hour', rule: (most) => `An account can start ${most} downloads` },
  passwords: { most: 300, per: 'an hour', rule: (most) => `An account's password can be used ${most} times` },
} satisfies Record<string, Rate>;
export type RateName = keyof typeof RATES;

/** How much each account, or address, may still use of this process. */
export class Rates {
  private readonly limiters = new Map<RateName, RateLimiterMemory>();

  /** `factor` multiplies every rate. */
  constructor(private readonly factor: number) {}

  /** Counts a use, and refuses one too many. */
  async spend(name: RateName, who: string, amount = 1): Promise<void> {
    const { most, per, rule } = RATES[name];
    const limiter =
      this.limiters.get(name) ??
      new RateLimiterMemory({ points: Math.ceil(most * this.factor), duration: SECONDS[per] });
    this.limiters.set(name, limiter);
    await limiter.consume(who, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooFast('RATE_LIMITED', `${rule(limiter.points.toLocaleString('en'))} ${per}.`, msBeforeNext);
    });
  }
}
