import { readMigrationFiles } from 'drizzle-orm/migrator';
import { withoutQuery } from '../database/errors';
import { migrationsOf } from '../database/open';
import type { Logger } from '../logger';
import type { Placement } from '../placement';
import type { Service } from '../service';
import type { Storage } from '../storage';
import { backupText } from './back-up';
import type { BackupFolder } from './backup-folder';
import { migrationCount } from './inspect';

const shipped = ({ name }: Service) => readMigrationFiles(migrationsOf(name)).length;

/** Backs up the whole site if this process is about to migrate a schema that is in use. Throws if it cannot. */
export async function backUpBeforeUpgrade(
  storage: Storage,
  { services, allServices }: Pick<Placement, 'services' | 'allServices'>,
  folder: BackupFolder | undefined,
  logger: Logger,
): Promise<void> {
  let behind = false;
  for (const service of services) {
    const applied = await migrationCount(storage.database.db, service.name);
    behind ||= applied > 0 && applied < shipped(service);
  }
  if (!behind) return;
  if (!folder) return logger.warn('Upgrading the database with no backup, as automatic backups are off');

  logger.warn({ folder: folder.path }, 'Backing up before the database is upgraded');
  const upgrade = allServices.reduce((sum, service) => sum + shipped(service), 0);
  await folder
    .add({
      source: () => backupText(storage, allServices),
      // Another service, or a start that failed, may have taken it and begun to migrate.
      isNeeded: (newest) => newest?.upgrade !== upgrade,
      upgrade,
    })
    .catch((cause: Error) => {
      throw new Error(
        `The database was not upgraded, as it could not be backed up first: ${withoutQuery(cause).message}\n` +
          'Set BACKUP_DIR to a folder with room, or BACKUP_KEEP=0 to go without automatic backups.',
      );
    });
}
