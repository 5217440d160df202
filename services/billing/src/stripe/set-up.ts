import { isLoopback, readConfig, type Environment } from '@chessdrills/runtime';
import type Stripe from 'stripe';
import { dollars } from '../domain/describe';
import type { PaidPlan } from '../domain/plans';
import { pricesOf, settings, type BillingConfig } from '../settings';
import { EVENT_TYPES, findPortal, findPrice, lookupKey, PORTAL_MARK, PRODUCT } from './catalogue';
import { all, connect, PAGE, unlessMissing } from './client';

const RECURRING = { monthly: { interval: 'month' }, yearly: { interval: 'year' }, lifetime: undefined } as const;

type Report = (line: string) => void;

async function setUpPrice(stripe: Stripe, plan: PaidPlan, config: BillingConfig, report: Report): Promise<string> {
  const cents = pricesOf(config)[plan];
  const found = await findPrice(stripe, plan, config);
  const price =
    found ??
    (await stripe.prices.create({
      product: PRODUCT.id,
      currency: 'usd',
      unit_amount: cents,
      recurring: RECURRING[plan],
      lookup_key: lookupKey(plan, config),
      // An archived price may still hold the key.
      transfer_lookup_key: true,
    }));
  report(`${found ? 'Found' : 'Created'} the ${plan} price, ${dollars(cents)}.`);
  return price.id;
}

async function setUpPortal(stripe: Stripe, site: string, prices: string[], report: Report): Promise<void> {
  const settings: Stripe.BillingPortal.ConfigurationCreateParams = {
    metadata: PORTAL_MARK,
    business_profile: {
      terms_of_service_url: `${site}/policies/terms`,
      privacy_policy_url: `${site}/policies/privacy`,
    },
    features: {
      customer_update: { enabled: true, allowed_updates: ['email', 'name', 'address'] },
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      subscription_cancel: { enabled: true, mode: 'at_period_end' },
      subscription_update: {
        enabled: true,
        default_allowed_updates: ['price'],
        // The default keeps the old renewal date, so a change to yearly would buy less than a year.
        billing_cycle_anchor: 'now',
        proration_behavior: 'always_invoice',
        // Yearly to monthly waits for the year's end. Done at once, it would leave a credit at Stripe.
        schedule_at_period_end: { conditions: [{ type: 'shortening_interval' }] },
        products: [{ product: PRODUCT.id, prices, adjustable_quantity: { enabled: false } }],
      },
    },
  };
  const { configurations } = stripe.billingPortal;
  const found = await findPortal(stripe);
  await (found ? configurations.update(found.id, settings) : configurations.create(settings));
  report(`${found ? 'Updated' : 'Created'} the customer portal.`);
}

async function setUpEndpoint(stripe: Stripe, url: string, newSecret: boolean, report: Report): Promise<void> {
  const endpoints = stripe.webhookEndpoints;
  const existing = (await all(endpoints.list(PAGE))).filter((endpoint) => endpoint.url === url);
  if (existing[0] && !newSecret) {
    await endpoints.update(existing[0].id, { enabled_events: EVENT_TYPES, disabled: false });
    report(`Found the webhook endpoint, ${url}. If its secret is lost, run this again with --new-secret.`);
    return;
  }
  const { API_VERSION } = (await import('stripe')).default;
  const { secret } = await endpoints.create({ url, enabled_events: EVENT_TYPES, api_version: API_VERSION });
  report(`Created the webhook endpoint, ${url}. Add this to the settings:\n\nSTRIPE_WEBHOOK_SECRET=${secret}`);
  for (const { id } of existing) await endpoints.del(id);
}

/** Makes what the site needs in a Stripe account. What is there already is kept, so it is safe to repeat. */
export async function setUpStripe(environment: Environment, { newSecret }: { newSecret: boolean }, report: Report) {
  const config = readConfig(environment, settings.schema);
  const { STRIPE_SECRET_KEY, PUBLIC_URL } = config;
  if (!STRIPE_SECRET_KEY || !PUBLIC_URL) throw new Error('Set STRIPE_SECRET_KEY and PUBLIC_URL first.');
  const stripe = await connect(STRIPE_SECRET_KEY, config);
  if (!(await unlessMissing(stripe.products.retrieve(PRODUCT.id)))) await stripe.products.create(PRODUCT);
  const monthly = await setUpPrice(stripe, 'monthly', config, report);
  const yearly = await setUpPrice(stripe, 'yearly', config, report);
  await setUpPrice(stripe, 'lifetime', config, report);
  await setUpPortal(stripe, PUBLIC_URL, [monthly, yearly], report);

  const url = `${PUBLIC_URL}/api/v1/webhooks/stripe`;
  if (config.STRIPE_API_URL || !isLoopback(url)) return setUpEndpoint(stripe, url, newSecret, report);
  report(`Stripe cannot reach this machine. Run "stripe listen --forward-to ${url}",`);
  report('and set STRIPE_WEBHOOK_SECRET to the secret that it prints.');
}
