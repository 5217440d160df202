import { place } from '@chessdrills/runtime';
import { billing } from '../src/service';
import { membershipMode } from '../src/settings';

test.each([
  ['MEMBERSHIP', 'gratis'],
  ['STRIPE_SECRET_KEY', 'pk_test_secret'],
  ['STRIPE_WEBHOOK_SECRET', 'sk_test_secret'],
  ['STRIPE_API_URL', 'https://stripe.example.org'],
  ['PRICE_MONTHLY_CENTS', '1.50'],
  ['PRICE_MONTHLY_CENTS', '49'],
  ['FREE_GRACE_DAYS', '0'],
])('%s=%s is refused by name, without being repeated', (name, value) => {
  expect(() => place({ [name]: value }, [billing])).toThrow(new RegExp(`^${name}: (?!.*secret)`));
});

test("one message names billing's wrong settings and the shared ones", () => {
  expect(() => place({ PORT: 'eighty', MEMBERSHIP: 'gratis' }, [billing])).toThrow(/^PORT: .*; MEMBERSHIP: /);
});

const PUBLIC = { PUBLIC_URL: 'https://drills.example.org' };
const STRIPE = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' };

test.each([
  [{}, 'free'],
  [{ PUBLIC_URL: 'http://localhost:3000' }, 'free'],
  [{ ...STRIPE, PUBLIC_URL: 'http://localhost:3000' }, 'stripe'],
  [{ ...STRIPE, ...PUBLIC, MEMBERSHIP: 'stripe' }, 'stripe'],
  [{ ...STRIPE, ...PUBLIC, MEMBERSHIP: 'grants' }, 'grants'],
])('with %j, the mode is %s', (settings, mode) => {
  expect(membershipMode(place(settings, [billing]).config)).toBe(mode);
});

test.each([
  [PUBLIC, 'must also set MEMBERSHIP'],
  [{ MEMBERSHIP: 'stripe' }, 'also set STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, PUBLIC_URL.'],
  [{ ...PUBLIC, STRIPE_SECRET_KEY: 'sk_test_1' }, 'also set STRIPE_WEBHOOK_SECRET.'],
  [{ ...PUBLIC, STRIPE_WEBHOOK_SECRET: 'whsec_1' }, 'also set STRIPE_SECRET_KEY.'],
  [{ ...STRIPE, ...PUBLIC, MEMBERSHIP: 'free' }, 'MEMBERSHIP=free cannot go with'],
])('half a configuration, %j, stops the start', (settings, message) => {
  expect(() => place(settings, [billing])).toThrow(message);
});

test('billing alone must be told its mode', () => {
  expect(() => place({}, [billing], ['billing'])).toThrow('RANKING_ADDRESS, DATABASE_URL, MEMBERSHIP.');
});

test("only billing's process reads its settings", () => {
  const addresses = ['ACCOUNT', 'BILLING', 'ANALYSIS', 'DRILL', 'RANKING'].map((name) => [`${name}_ADDRESS`, 'a:1']);
  const shared = { ...Object.fromEntries(addresses), ...PUBLIC, SERVICE_CREDENTIAL: 'x'.repeat(32) };
  const { config } = place({ ...shared, MEMBERSHIP: 'stripe', STRIPE_SECRET_KEY: 'wrong' }, [billing], ['gateway']);
  expect(config).not.toHaveProperty('STRIPE_SECRET_KEY');
});
