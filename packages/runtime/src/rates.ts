import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { tooFast } from './refusal';

const SECONDS = { 'a minute': 60, 'an hour': 3_600, 'a day': 86_400 };
type Period = keyof typeof SECONDS;

/** Counts a use, and refuses one too many. */
export type RateLimiter = (who: string, amount?: number) => Promise<void>;

/** `reason` and `message` are the refusal's. */
export function rateLimiter(most: number, per: Period, reason: string, message: string): RateLimiter {
  const limiter = new RateLimiterMemory({ points: most, duration: SECONDS[per] });
  return async (who, amount) => {
    await limiter.consume(who, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooFast(reason, message, msBeforeNext);
    });
  };
}

interface Rate {
  most: number;
  per: Period;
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
  pages: { most: 6_000, per: 'a minute', rule: (most) => `One address can load ${most} pages` },
  sitemaps: { most: 100, per: 'an hour', rule: (most) => `One address can fetch the sitemap ${most} times` },
  requests: { most: 3_000, per: 'a minute', rule: (most) => `An account can make ${most} requests` },
  changes: { most: 1_000, per: 'an hour', rule: (most) => `An account can make ${most} changes` },
  questions: { most: 20_000, per: 'a day', rule: (most) => `An account can be asked ${most} questions` },
  setQuestions: { most: 2_000, per: 'an hour', rule: (most) => `An account can put ${most} questions into sets` },
  dailyVisitors: {
    most: 300,
    per: 'an hour',
    rule: (most) => `At one address, ${most} visitors can start the daily challenge`,
  },
  searches: { most: 5_000, per: 'an hour', rule: (most) => `An account can ask the engine for ${most} searches` },
  judgements: { most: 60, per: 'a minute', rule: (most) => `An account can have ${most} moves judged` },
  reviews: { most: 200, per: 'a day', rule: (most) => `An account can ask the API for ${most} reviews` },
  results: { most: 50_000, per: 'a day', rule: (most) => `An account can upload ${most} results` },
  files: { most: 120, per: 'an hour', rule: (most) => `An account can upload ${most} files` },
  fetches: { most: 60, per: 'an hour', rule: (most) => `An account can start ${most} fetches from other sites` },
  downloads: { most: 300, per: 'an hour', rule: (most) => `An account can start ${most} downloads` },
  passwords: { most: 300, per: 'an hour', rule: (most) => `An account's password can be used ${most} times` },
} satisfies Record<string, Rate>;
export type RateName = keyof typeof RATES;

/** How much each account, or address, may still use of this process. */
export class Rates {
  private readonly limiters = new Map<RateName, RateLimiter>();

  /** `factor` multiplies every rate. */
  constructor(private readonly factor: number) {}

  spend(name: RateName, who: string, amount?: number): Promise<void> {
    const limiter = this.limiters.get(name) ?? this.create(RATES[name]);
    this.limiters.set(name, limiter);
    return limiter(who, amount);
  }

  private create({ most, per, rule }: Rate): RateLimiter {
    const scaled = Math.ceil(most * this.factor);
    return rateLimiter(scaled, per, 'RATE_LIMITED', `${rule(scaled.toLocaleString('en'))} ${per}.`);
  }
}
