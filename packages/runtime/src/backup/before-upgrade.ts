import { readMigrationFiles } from 'drizzle-orm/migrator';
import { withoutQuery } from '../database/errors';
import { migrationsOf } from '../database/open';
import type { Logger } from '../logger';
import type { Storage } from '../storage';
import { backupText } from './back-up';
import { BackupFolder, type BackupPlacement } from './backup-folder';
import { migrationCount } from './inspect';
import { coversUpgrade } from './rotation';

/** Backs up the whole site if this process is about to migrate a schema that is in use. Throws if it cannot. */
export async function backUpBeforeUpgrade(storage: Storage, placement: BackupPlacement, logger: Logger): Promise<void> {
  const { services, allServices } = placement;
  const [upgrade, now] = [{ from: 0, to: 0 }, Date.now()];
  let behind = false;
  for (const service of allServices) {
    const applied = await migrationCount(storage.database.db, service.name);
    const shipped = readMigrationFiles(migrationsOf(service.name)).length;
    upgrade.from += applied;
    upgrade.to += shipped;
    behind ||= services.includes(service) && applied > 0 && applied < shipped;
  }
  if (!behind) return;
  const folder = BackupFolder.of(storage, placement);
  if (!folder) return logger.warn('Upgrading the database with no backup, as automatic backups are off');

  logger.warn({ folder: folder.path }, 'Backing up before the database is upgraded');
  await folder
    .add({
      source: () => backupText(storage, allServices),
      isNeeded: (newest) => !newest || !coversUpgrade(newest, upgrade, now),
      upgrade,
    })
    .catch((cause: Error) => {
      throw new Error(
        `The database was not upgraded, as it could not be backed up first: ${withoutQuery(cause).message}\n` +
          'Set BACKUP_DIR to a folder with room, or BACKUP_KEEP=0 to go without automatic backups.',
      );
    });
}
