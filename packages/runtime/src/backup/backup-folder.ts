import { tryLock } from 'fs-native-extensions';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Config } from '../config';
import { diskSpace } from '../disk-space';
import { saveBackup, SPARE_BYTES } from './back-up';
import { backupName, backupsAmong, outdated, type KeptBackup, type Upgrade } from './rotation';

const LOCK_POLL_MILLIS = 250;
/** Over the last backup's size. */
const GROWTH = 1.25;

interface NewBackup {
  source: () => AsyncIterable<Uint8Array>;
  /** Asked once no other process is adding one. */
  isNeeded: (newest?: KeptBackup) => boolean;
  upgrade?: Upgrade;
  signal?: AbortSignal;
}

/** Where a site keeps its automatic backups. No other file there is touched. */
export class BackupFolder {
  private constructor(
    readonly path: string,
    private readonly site: string,
    private readonly keep: number,
  ) {}

  /** A service that runs apart has no folder of its own, so it must be given one. */
  static of(config: Config, isWholeSite: boolean): BackupFolder | undefined {
    const path = config.BACKUP_DIR ?? (isWholeSite ? join(config.DATA_DIR, 'backups') : undefined);
    if (!path || config.BACKUP_KEEP === 0) return undefined;
    // Sites on different PostgreSQL databases may have been started from one folder.
    const site = config.DATABASE_URL ? new URL(config.DATABASE_URL).pathname.slice(1).replace(/\W/g, '_') : '';
    return new BackupFolder(resolve(path), site || 'chessdrills', config.BACKUP_KEEP);
  }

  /** Newest first. One from the future is left out, so that a clock that was once wrong cannot stop the schedule. */
  async list(): Promise<KeptBackup[]> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    return backupsAmong(await readdir(this.path), this.site).filter(({ time }) => time <= Date.now());
  }

  /** Adds a backup, and only then deletes the outdated ones. Returns its path, if it was needed. */
  async add({ source, isNeeded, upgrade, signal }: NewBackup): Promise<string | undefined> {
    await this.list();
    const lock = await open(join(this.path, 'lock'), 'a+');
    try {
      while (!tryLock(lock.fd)) await setTimeout(LOCK_POLL_MILLIS, undefined, { signal });
      const before = await this.list();
      if (!isNeeded(before[0])) return undefined;
      await this.makeRoom(before);
      const file = join(this.path, backupName(this.site, Date.now(), upgrade));
      await saveBackup(file, source, { signal });
      for (const { name } of outdated(await this.list(), this.keep)) await rm(join(this.path, name));
      return file;
    } finally {
      await lock.close();
    }
  }

  /** Deletes the oldest backups if that makes room for a new one, but never the newest. */
  private async makeRoom([newest, ...older]: KeptBackup[]): Promise<void> {
    const unfinished = (await readdir(this.path)).flatMap((name) => /^(.+)\.partial$/.exec(name)?.[1] ?? []);
    for (const { name } of backupsAmong(unfinished, this.site)) await rm(join(this.path, `${name}.partial`));
    if (!newest) return;
    const sizeOf = async ({ name }: KeptBackup) => (await stat(join(this.path, name))).size;
    let lacking = GROWTH * (await sizeOf(newest)) + SPARE_BYTES - (await diskSpace(this.path)).free;
    const doomed = [];
    for (const backup of older.reverse()) {
      if (lacking <= 0) break;
      lacking -= await sizeOf(backup);
      doomed.push(backup);
    }
    if (lacking <= 0) for (const { name } of doomed) await rm(join(this.path, name));
  }
}
