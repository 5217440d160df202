import { isLoopback, urlSetting, type Config, type ServiceContext, type ServiceSettings } from '@chessdrills/runtime';
import { z } from 'zod';
import type { PaidPlan } from './domain/plans';

const CENTS = 'must be a whole number of US cents, from 50 to 99999999';
const cents = z.coerce.number(CENTS).int(CENTS).min(50, CENTS).max(99_999_999, CENTS);

const BillingSettings = z.object({
  MEMBERSHIP: z.enum(['free', 'stripe', 'grants'], 'must be "free", "stripe" or "grants"').optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\w+$/, 'must begin with sk_ or rk_, and have no spaces')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/, 'must begin with whsec_, and have no spaces')
    .optional(),
  STRIPE_API_URL: urlSetting(/^https?$/, 'http://127.0.0.1:12111')
    .refine(isLoopback, 'is for a stand-in on this machine, so it must be a loopback address')
    .optional(),
  PRICE_MONTHLY_CENTS: cents.default(100),
  PRICE_YEARLY_CENTS: cents.default(1_000),
  PRICE_LIFETIME_CENTS: cents.default(2_500),
  FREE_GRACE_DAYS: z.coerce.number('must be a number of days').int().min(1).max(3_650).default(30),
});
type BillingSettings = z.infer<typeof BillingSettings>;

export type BillingConfig = Config & BillingSettings;

export interface BillingContext extends ServiceContext {
  config: BillingConfig;
}

const STRIPE_SETTINGS = ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'PUBLIC_URL'] as const;

function check(config: BillingConfig): void {
  const { MEMBERSHIP, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, PUBLIC_URL } = config;
  const hasStripe = Boolean(STRIPE_SECRET_KEY ?? STRIPE_WEBHOOK_SECRET);
  if (MEMBERSHIP === 'free' && hasStripe) {
    throw new Error('MEMBERSHIP=free cannot go with the STRIPE_ settings. Remove them, or set MEMBERSHIP=stripe.');
  }
  const missing = STRIPE_SETTINGS.filter((setting) => config[setting] === undefined);
  if ((hasStripe || MEMBERSHIP === 'stripe') && missing.length > 0) {
    throw new Error(`To take payments, also set ${missing.join(', ')}. See docs/operators/payments.md.`);
  }
  if (!MEMBERSHIP && PUBLIC_URL && !isLoopback(PUBLIC_URL)) {
    throw new Error('A site with a PUBLIC_URL must also set MEMBERSHIP, to free, stripe or grants.');
  }
}

/** A deployment must name its mode, so that an oversight never gives membership away. */
export const settings: ServiceSettings<BillingSettings> = {
  schema: BillingSettings,
  requiredApart: ['MEMBERSHIP'],
  check,
};

/** How players become members. `check` has checked that the settings leave no doubt. */
export function membershipMode(config: BillingConfig): NonNullable<BillingConfig['MEMBERSHIP']> {
  return config.MEMBERSHIP ?? (config.STRIPE_SECRET_KEY ? 'stripe' : 'free');
}

export const isTestKey = (key?: string) => Boolean(key?.includes('k_test_'));

/** In US cents. */
export function pricesOf(config: BillingConfig): Record<PaidPlan, number> {
  return {
    monthly: config.PRICE_MONTHLY_CENTS,
    yearly: config.PRICE_YEARLY_CENTS,
    lifetime: config.PRICE_LIFETIME_CENTS,
  };
}
