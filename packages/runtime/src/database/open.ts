import type { MigrationConfig } from 'drizzle-orm/migrator';
import type { Config } from '../config';
import { createLogger } from '../logger';
import { packagePath } from '../package-path';
import type { Database } from './database';

/** How a running server's connections show in PostgreSQL. */
export const SERVER_APPLICATION = 'chessdrills serve';

/** Loads only the driver in use: PGlite alone takes hundreds of megabytes. */
export async function openDatabase(
  config: Pick<Config, 'DATABASE_URL' | 'DATA_DIR'> & Partial<Pick<Config, 'LOG_LEVEL'>>,
  application = SERVER_APPLICATION,
): Promise<Database> {
  return config.DATABASE_URL
    ? (await import('./postgres')).openPostgres(config.DATABASE_URL, application)
    : (await import('./pglite')).openPglite(
        config.DATA_DIR,
        createLogger(config.LOG_LEVEL ?? 'warn'),
        application === SERVER_APPLICATION,
      );
}

/** A service's list of applied migrations lives in its schema, and is dropped with it. */
export function migrationsOf(service: string): MigrationConfig {
  return {
    migrationsFolder: packagePath('services', service, 'migrations'),
    migrationsSchema: service,
    migrationsTable: 'migrations',
  };
}

export function migrateService(database: Database, service: string): Promise<void> {
  return database.migrate(migrationsOf(service));
}
