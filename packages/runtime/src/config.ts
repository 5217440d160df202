import { z } from 'zod';

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `must be a URL such as ${example}` });
const port = z.coerce.number('must be a port number').int().min(0).max(65_535);
const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const address = z
  .string()
  .regex(/^(?!https?:)\S+:\d+$/, 'must be a gRPC target such as drill:50061')
  .optional();
const CENTS = 'must be a whole number of US cents, from 50 to 99999999';
const cents = z.coerce.number(CENTS).int(CENTS).min(50, CENTS).max(99_999_999, CENTS);

export function isLoopback(address: string): boolean {
  return URL.canParse(address) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

const Settings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  GRPC_PORT: port.default(50_051),
  GRPC_TLS_CERT: z.string().optional(),
  GRPC_TLS_KEY: z.string().optional(),
  PUBLIC_GRPC_URL: url(/^https?$/, 'https://drills.example.org:50051').optional(),
  API_CALLS_PER_MINUTE: z.coerce.number('must be a number of calls').int().positive().default(600),
  DATA_DIR: z.string().default('chessdrills-data'),
  PUBLIC_URL: url(/^https?$/, 'https://drills.example.org')
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, 'must have no path, as the site is served from the root')
    .transform(({ origin }) => origin)
    .optional(),
  TRUSTED_PROXIES: list
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must list addresses or CIDR ranges')))
    .default([]),
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@host/database').optional(),
  KURRENTDB_URL: z
    .string()
    .regex(/^(kurrentdb|esdb)(\+discover)?:\/\/./, 'must be a URL such as kurrentdb://host:2113')
    .optional(),
  KAFKA_BROKERS: list.pipe(z.array(z.string().regex(/^[^\s/]+:\d+$/, 'must list host:port pairs'))).optional(),
  KAFKA_REPLICATION: z.coerce.number().int().positive().default(1),
  MEMBERSHIP: z.enum(['free', 'stripe', 'grants'], 'must be "free", "stripe" or "grants"').optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\w+$/, 'must begin with sk_ or rk_, and have no spaces')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_\S+$/, 'must begin with whsec_, and have no spaces')
    .optional(),
  STRIPE_API_URL: url(/^https?$/, 'http://127.0.0.1:12111')
    .refine(isLoopback, 'is for a stand-in on this machine, so it must be a loopback address')
    .optional(),
  PRICE_MONTHLY_CENTS: cents.default(100),
  PRICE_YEARLY_CENTS: cents.default(1_000),
  PRICE_LIFETIME_CENTS: cents.default(2_500),
  FREE_GRACE_DAYS: z.coerce.number('must be a number of days').int().min(1).max(3_650).default(30),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.org').optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  SERVICE_CREDENTIAL: z
    .string()
    .regex(/^[!-~]{32,}$/, 'must be 32 or more ASCII characters, with no spaces')
    .optional(),
  INTERNAL_HOST: z.string().default('127.0.0.1'),
  INTERNAL_PORT: port.optional(),
  METRICS_PORT: port.optional(),
  ACCOUNT_ADDRESS: address,
  BILLING_ADDRESS: address,
  ANALYSIS_ADDRESS: address,
  DRILL_ADDRESS: address,
  RANKING_ADDRESS: address,
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('warn'),
  RATE_FACTOR: z.coerce.number('must be a number').positive().default(1),
  SIGN_UPS_PER_HOUR: z.coerce.number().int().positive().default(200),
});

/** Settings, under the names of their environment variables. */
export type Config = z.infer<typeof Settings>;

/** Reads and checks the settings. An empty variable counts as unset. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.entries(environment).filter(([, value]) => value);
  const { data, error } = Settings.safeParse(Object.fromEntries(given));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('; '));
  if (data.SMTP_URL && !(data.MAIL_FROM && data.PUBLIC_URL)) {
    throw new Error('With SMTP_URL, also set MAIL_FROM and PUBLIC_URL, which the links in mail lead to.');
  }
  if (Boolean(data.GRPC_TLS_CERT) !== Boolean(data.GRPC_TLS_KEY)) {
    throw new Error('Set both GRPC_TLS_CERT and GRPC_TLS_KEY, or neither.');
  }
  return data;
}

/** How players become members. `place` has checked that the settings leave no doubt. */
export function membershipMode(config: Config): NonNullable<Config['MEMBERSHIP']> {
  return config.MEMBERSHIP ?? (config.STRIPE_SECRET_KEY ? 'stripe' : 'free');
}

/** In US cents. */
export function pricesOf(config: Config): Record<'monthly' | 'yearly' | 'lifetime', number> {
  return {
    monthly: config.PRICE_MONTHLY_CENTS,
    yearly: config.PRICE_YEARLY_CENTS,
    lifetime: config.PRICE_LIFETIME_CENTS,
  };
}
