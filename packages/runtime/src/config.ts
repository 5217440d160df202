import { z } from 'zod';

export const urlSetting = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be a URL such as ${example}` });
const port = z.coerce.number('must be a port number').int().min(0).max(65_535);
const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const address = z
  .string()
  .regex(/^(?!https?:)\S+:\d+$/, 'must be a gRPC target such as drill:50061')
  .optional();

export function isLoopback(address: string): boolean {
  return URL.canParse(address) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

const SharedSettings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  GRPC_PORT: port.default(50_051),
  GRPC_TLS_CERT: z.string().optional(),
  GRPC_TLS_KEY: z.string().optional(),
  PUBLIC_GRPC_URL: urlSetting(/^https?$/, 'https://drills.example.org:50051').optional(),
  API_CALLS_PER_MINUTE: z.coerce.number('must be a number of calls').int().positive().default(600),
  DATA_DIR: z.string().default('chessdrills-data'),
  BACKUP_DIR: z.string().optional(),
  BACKUP_EVERY_HOURS: z.coerce.number('must be a number of hours').min(0).default(24),
  BACKUP_KEEP: z.coerce.number('must be a number of backups').int().min(0).default(7),
  READINESS_EVERY_SECONDS: z.coerce.number('must be a number of seconds').positive().max(86_400).default(300),
  PUBLIC_URL: urlSetting(/^https?$/, 'https://drills.example.org')
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, 'must have no path, as the site is served from the root')
    .transform(({ origin }) => origin)
    .optional(),
  TRUSTED_PROXIES: list
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must list addresses or CIDR ranges')))
    .default([]),
  DATABASE_URL: urlSetting(/^postgres(ql)?$/, 'postgres://user:password@host/database').optional(),
  KURRENTDB_URL: z
    .string()
    .regex(/^(kurrentdb|esdb)(\+discover)?:\/\/./, 'must be a URL such as kurrentdb://host:2113')
    .optional(),
  KAFKA_BROKERS: list.pipe(z.array(z.string().regex(/^[^\s/]+:\d+$/, 'must list host:port pairs'))).optional(),
  KAFKA_REPLICATION: z.coerce.number().int().positive().default(1),
  SMTP_URL: urlSetting(/^smtps?$/, 'smtps://user:password@mail.example.org').optional(),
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
export type Config = z.infer<typeof SharedSettings>;

export type Environment = Record<string, string | undefined>;

/** The settings that one service declares. Only a process that runs the service reads and checks them. */
export interface ServiceSettings<Own extends object = object> {
  schema: z.ZodType<Own>;
  /** Those that must be set when the service runs under `--only`. */
  requiredApart: string[];
  /** Throws if the settings do not go together. */
  check(config: Config & Own): void;
}

/** Reads and checks the shared settings, and those of the schemas. An empty variable counts as unset. */
export function readConfig<Own extends object = object>(environment: Environment, ...schemas: z.ZodType<Own>[]) {
  const all = schemas.reduce<z.ZodType<Config>>((known, own) => known.and(own), SharedSettings);
  const given = Object.entries(environment).filter(([, value]) => value);
  const { data, error } = all.safeParse(Object.fromEntries(given));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('; '));
  if (data.SMTP_URL && !(data.MAIL_FROM && data.PUBLIC_URL)) {
    throw new Error('With SMTP_URL, also set MAIL_FROM and PUBLIC_URL, which the links in mail lead to.');
  }
  if (Boolean(data.GRPC_TLS_CERT) !== Boolean(data.GRPC_TLS_KEY)) {
    throw new Error('Set both GRPC_TLS_CERT and GRPC_TLS_KEY, or neither.');
  }
  return data as Config & Own;
}
