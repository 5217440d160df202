import { randomBytes } from 'node:crypto';
import { readConfig, type Config, type Environment } from './config';
import { SERVICE_NAMES, type ServiceName } from './grpc/clients';
import type { Service } from './service';

const ALL_NAMES: readonly string[] = [...SERVICE_NAMES, 'gateway'];
const USUAL_INTERNAL_PORT = 50_061;

/** Which services this process runs, with what settings, and how it finds the rest. */
export interface Placement {
  /** It also holds the settings that those services declare. */
  config: Config;
  services: Service[];
  /** Those that run elsewhere too, as a backup covers them all. */
  allServices: Service[];
  hasGateway: boolean;
  isWholeSite: boolean;
  credential: string;
  internalPort: number;
  /** The services that run elsewhere. */
  addresses: Partial<Record<ServiceName, string>>;
}

const addressSetting = (service: ServiceName) => `${service.toUpperCase() as Uppercase<ServiceName>}_ADDRESS` as const;

/** Reads the settings, and checks that they are enough for the services named. */
export function place(environment: Environment, all: Service[], only = ALL_NAMES): Placement {
  const unknown = only.find((name) => !ALL_NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`--only takes ${ALL_NAMES.join(', ')}; not ${JSON.stringify(unknown)}.`);
  const names = ALL_NAMES.filter((name) => only.includes(name));
  const services = all.filter(({ name }) => names.includes(name));
  const elsewhere = SERVICE_NAMES.filter((name) => !names.includes(name));
  const isWholeSite = names.length === ALL_NAMES.length;
  const declared = services.flatMap(({ settings }) => settings ?? []);
  const config = readConfig(environment, ...declared.map(({ schema }) => schema));

  const required = ['SERVICE_CREDENTIAL', ...elsewhere.map(addressSetting)];
  if (elsewhere.length < SERVICE_NAMES.length) required.push('DATABASE_URL');
  required.push(...declared.flatMap(({ requiredApart }) => requiredApart));
  const missing = isWholeSite ? [] : required.filter((setting) => !environment[setting]);
  if (missing.length > 0) throw new Error(`With --only ${names.join(',')}, also set ${missing.join(', ')}.`);
  for (const settings of declared) settings.check(config);

  return {
    config,
    services,
    allServices: all,
    hasGateway: names.includes('gateway'),
    isWholeSite,
    credential: config.SERVICE_CREDENTIAL ?? randomBytes(32).toString('hex'),
    internalPort: config.INTERNAL_PORT ?? (isWholeSite ? 0 : USUAL_INTERNAL_PORT),
    addresses: Object.fromEntries(elsewhere.map((service) => [service, config[addressSetting(service)]])),
  };
}
